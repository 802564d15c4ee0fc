// The whole search at once. Clicking or dragging on it seeks.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { drawMarks, prepare } from "../../draw/marks";
import { drawFrontier, drawMap, mapFrontier, type Search, type SearchMap, type Style } from "../../engine";
import { mapRows, savingOf } from "../../state/maps";
import { theme } from "../../state/preferences";
import { seek, stepIndex } from "../../state/steps";
import { t } from "../../words";
import { figureWords } from "../../words/games";
import { useSize } from "../hooks";
import { StepSlider } from "./Scrubber";

function MapCanvas({ map, search }: { map: SearchMap; search: Search | undefined }) {
  const holder = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(holder);
  const [width, height] = [size.width / size.unit, size.height / size.unit];
  const density = size.density * size.unit;
  const style: Style = { frame: [width, height], theme: theme.value, words: figureWords() };

  // The finished map is drawn once. Each step covers what is yet to come.
  const finished = useMemo(() => {
    const { sprites, layers } = drawMap(map, style);
    const stamp = document.createElement("canvas");
    drawMarks(prepare(stamp, width, height, density), sprites[0]?.marks ?? []);
    return { stamp, names: layers };
  }, [map, size, style.theme, t.space]);
  const step = search && stepIndex.value;
  useLayoutEffect(() => {
    if (width * height === 0) return;
    const context = prepare(canvas.current as HTMLCanvasElement, width, height, density);
    context.drawImage(finished.stamp, 0, 0, width, height);
    if (search) drawMarks(context, drawFrontier(mapFrontier(search, step ?? 0), map.rows, { ...style, words: {} }));
    drawMarks(context, finished.names);
  }, [finished, step]);

  const seekTo = ({ offsetX }: PointerEvent) => {
    const column = Math.floor((offsetX / size.width) * map.steps.length);
    seek(map.steps[column] ?? (column < 0 ? 0 : Number.POSITIVE_INFINITY));
  };
  const onPointerDown = (event: PointerEvent) => {
    canvas.current?.setPointerCapture(event.pointerId);
    seekTo(event);
  };
  const onPointerMove = (event: PointerEvent) => canvas.current?.hasPointerCapture(event.pointerId) && seekTo(event);
  return (
    <div class={`map canvas ${search ? "seeks" : ""}`} ref={holder}>
      <canvas ref={canvas} {...(search && { onPointerDown, onPointerMove, title: t.mapHelp })} />
    </div>
  );
}

export function Maps() {
  const rows = mapRows();
  return (
    <section aria-label={t.exportable.map} class={`maps figures ${rows.length > 1 ? "stacked" : ""}`}>
      <StepSlider unseen />
      {rows.map((row, index) => {
        const { name, map, search } = row;
        const saving = savingOf(row, stepIndex.value);
        return [
          rows.length > 1 && (
            <p key={`name ${index}`} class={search ? "on-screen" : ""}>
              {name}
            </p>
          ),
          map ? (
            <MapCanvas key={index} map={map} search={search} />
          ) : (
            <p key={index} class="map aside">
              {map === null ? t.overBudget : t.working}
            </p>
          ),
          <div key={`saving ${index}`} class="saving">
            <strong>{saving?.share}</strong> <span>{saving?.counts}</span>
          </div>,
        ];
      })}
    </section>
  );
}
