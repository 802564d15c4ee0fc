import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { drawFigureOn, prepare } from "../../draw/marks";
import { type Cutoff, type Figure, figureOf, minimaxNodes } from "../../engine";
import { dialog } from "../../state/overlays";
import { embedded, sideHidden } from "../../state/preferences";
import { same } from "../../state/same";
import { changeRival, configure } from "../../state/scenes";
import { type Frame, figureRequest, screenFrame, settingsOf, type Which } from "../../state/searches";
import { switchCut } from "../../state/sheet";
import { rivalStep, solving, step } from "../../state/steps";
import { scene, world } from "../../state/world";
import { t } from "../../words";
import { Button, Select } from "../fields";
import { type Size, useSize } from "../hooks";
import { IconButton } from "../icons";
import { activate, select } from "./actions";
import { TreeCamera, zoomAll } from "./camera";
import { NodeTools } from "./NodeTools";
import { edgeAt, nodeAt } from "./pointing";
import { SpokenTree } from "./SpokenTree";

/** A tree of this many nodes or fewer is drawn this much larger, if it then still fits. */
const SMALL_TREE = 40;
const ENLARGED = 1.3;

function layOut(which: Which, { width, height, unit }: Size): { figure: Figure; frame: Frame; scale: number } {
  const at = (scale: number) => {
    const frame: Frame = [width / scale, height / scale];
    return { figure: figureOf(figureRequest(which, frame)), frame, scale };
  };
  const isSmall = !scene.value.view.hideUnvisited && minimaxNodes(world.value.game, SMALL_TREE) !== undefined;
  const large = isSmall && at(unit * ENLARGED);
  const fits = large && large.figure.width <= large.frame[0] + 1 && large.figure.height <= large.frame[1] + 1;
  return fits && !large.figure.nodes.some((node) => node.folded) ? large : at(unit);
}

/** Names the search, with its convention. */
function Title({ which }: { which: Which }) {
  const { agent, cutoff, order } = settingsOf(which);
  const { rival, mode } = scene.value;
  const choose = (cutoff: Cutoff) => (which === "main" ? configure({ cutoff }) : changeRival({ cutoff }));
  if (which === "rival" && rival.mistakes.length > 0) return <h2>{rival.mistakes.join(" + ")}</h2>;
  return (
    <>
      <h2>
        {mode === "autograder" && world.value.rival
          ? t.rightSearch
          : t.list([t.agents[agent], ...(order === "given" || agent === "reflex" ? [] : [t.orders[order]])])}
      </h2>
      {agent === "alphabeta" && (
        <Select bare label={t.convention} value={cutoff} choices={t.conventions} onChange={choose} />
      )}
    </>
  );
}

function ViewTools() {
  const switchSide = () => {
    sideHidden.value = !sideHidden.value;
  };
  const openExport = () => {
    dialog.value = "export";
  };
  return (
    <div class="row quiet">
      <IconButton icon="minus" label={t.zoomOut} class="wide-only" onClick={() => zoomAll("out")} />
      <IconButton icon="plus" label={t.zoomIn} class="wide-only" onClick={() => zoomAll("in")} />
      <IconButton icon="fit" label={t.fit} onClick={() => zoomAll("fit")} />
      {!embedded && <IconButton icon="side" label={t.hideSide} class="wide-only" onClick={switchSide} />}
      {!embedded && !world.value.rival && <Button onClick={openExport}>{t.export}</Button>}
    </div>
  );
}

export function TreePanel({ of: which }: { of: Which }) {
  const [panel, holder, canvas] = [
    useRef<HTMLElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<HTMLCanvasElement>(null),
  ];
  const camera = useRef<TreeCamera>(null);
  const size = useSize(holder);
  const { search, peek, rival, view, style } = figureRequest(which, null);
  const laidOut = useMemo(
    () => (size.width > 0 ? layOut(which, size) : null),
    [which, size, search, peek, rival, JSON.stringify([view, style])],
  );
  const figure = laidOut?.figure;

  useLayoutEffect(() => {
    const target = canvas.current as HTMLCanvasElement;
    camera.current = new TreeCamera(target, (figure, view, { width, height }) =>
      drawFigureOn(prepare(target, width, height), figure, view, width, height),
    );
    return () => camera.current?.dispose();
  }, []);
  useLayoutEffect(() => camera.current?.release(), [search]);
  useLayoutEffect(() => {
    if (!laidOut) return;
    camera.current?.follow(laidOut.figure, size, laidOut.scale);
    if (which === "main") screenFrame.value = laidOut.frame;
  }, [laidOut]);

  const pointing = (act: (figure: Figure, point: [number, number]) => void) => (event: MouseEvent) => {
    if (figure && camera.current) act(figure, camera.current.locate(event));
  };
  const onClick = pointing((figure, point) => {
    const node = nodeAt(figure, point);
    const edge = !node && solving.value && edgeAt(figure, point);
    if (edge) return switchCut(edge.path);
    select(node?.path ?? null);
    if (solving.value) setTimeout(() => panel.current?.querySelector<HTMLElement>(".tools input[type=text]")?.focus());
  });
  const onDoubleClick = pointing((figure, point) => {
    const node = nodeAt(figure, point);
    if (node && !solving.value) activate(node);
  });

  const node = which === "main" && figure?.nodes.find(({ path, range }) => !range && same(path, view.selected));
  const counted = world.value.rival && (which === "main" ? step.value : rivalStep.value);
  const label = which === "main" ? t.searchTree : t.secondTree;
  return (
    <section class="card tree" aria-label={label} ref={panel}>
      <div class="strip row">
        <Title which={which} />
        <span class="grow" />
        {!world.value.rival && <ViewTools />}
      </div>
      {figure && <SpokenTree figure={figure} label={label} />}
      <div class="canvas" ref={holder}>
        <canvas ref={canvas} onClick={onClick} onDblClick={onDoubleClick} />
      </div>
      <div class="tools row" key={String(view.selected)}>
        {node && <NodeTools node={node} />}
        {which === "rival" && <ViewTools />}
        {counted && (
          <p class="counts figures">
            <span>{t.searched(counted.nodes)}</span>
            <span>{t.pruned(counted.pruned)}</span>
          </p>
        )}
      </div>
    </section>
  );
}
