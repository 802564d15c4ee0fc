// One map. Clicking or dragging on it seeks.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { drawMarks, prepare } from "../../draw/marks";
import { drawFrontier, drawMap, mapFrontier, type Search, type SearchMap, type Style } from "../../engine";
import { theme } from "../../state/browser/preferences";
import { seek, stepIndex } from "../../state/search/steps";
import { t } from "../../words";
import { figureWords } from "../../words/games";
import { useSize } from "../hooks";

interface Props {
  map: SearchMap;
  /** The search on screen that it belongs to, if any. */
  search: Search | undefined;
  /** It is of a pass that the step on screen is past. */
  isFinished?: boolean;
}

export function MapCanvas({ map, search, isFinished }: Props) {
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
  }, [map, size, style.theme, t.search.space]);
  const step = search && !isFinished ? stepIndex.value : undefined;
  useLayoutEffect(() => {
    if (width * height === 0) return;
    const context = prepare(canvas.current as HTMLCanvasElement, width, height, density);
    context.drawImage(finished.stamp, 0, 0, width, height);
    const frontier = search && step !== undefined && mapFrontier(search, step);
    if (frontier) drawMarks(context, drawFrontier(frontier, map.rows, { ...style, words: {} }));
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
  const isTimeline = map.steps.length > 0;
  const seeks = search !== undefined && isTimeline;
  return (
    <div class={`map canvas ${seeks ? "seeks" : ""}`} ref={holder}>
      <canvas
        ref={canvas}
        title={isTimeline ? t.frame.mapHelp : t.mcts.mctsMapHelp}
        {...(seeks && { onPointerDown, onPointerMove })}
      />
    </div>
  );
}
