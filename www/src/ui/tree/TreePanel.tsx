import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { drawFigureOn, prepare } from "../../draw/marks";
import { type Cutoff, drawFigure, type Figure, minimaxNodes } from "../../engine";
import { embedded, sideHidden } from "../../state/preferences";
import { configure } from "../../state/scenes";
import { switchCut } from "../../state/sheet";
import { rivalStep, solving, step } from "../../state/steps";
import { same, scene, world } from "../../state/world";
import { t } from "../../words";
import { changeRival } from "../Compare";
import { Button, Select } from "../fields";
import { type Size, useSize } from "../hooks";
import { IconButton } from "../icons";
import { dialog } from "../listen";
import { activate, edgeAt, nodeAt, select } from "./actions";
import { TreeCamera, zoomAll } from "./camera";
import { NodeTools } from "./NodeTools";
import { type Frame, figureRequest, type Role, screenFrame, telling } from "./request";
import { SpokenTree } from "./SpokenTree";

/** A tree of this many nodes or fewer is drawn this much larger, if it then still fits. */
const SMALL_TREE = 40;
const ENLARGED = 1.3;

function layOut(role: Role, { width, height, unit }: Size): { figure: Figure; frame: Frame; scale: number } {
  const at = (scale: number) => {
    const frame: Frame = [width / scale, height / scale];
    return { figure: drawFigure(...figureRequest(role, frame)), frame, scale };
  };
  const isSmall = !scene.value.view.hideUnvisited && minimaxNodes(world.value.game, SMALL_TREE) !== null;
  const large = isSmall && at(unit * ENLARGED);
  const fits = large && large.figure.width <= large.frame[0] + 1 && large.figure.height <= large.frame[1] + 1;
  return fits && !large.figure.nodes.some((node) => node.folded) ? large : at(unit);
}

/** Names the search, with its convention. */
function Title({ role }: { role: Role }) {
  const { agent, cutoff, mistaken } = telling(role);
  const { rival, options, mode } = scene.value;
  const order = (role === "rival" && rival.order) || options.order;
  const choose = (cutoff: Cutoff) => (role === "main" ? configure({ cutoff }) : changeRival({ cutoff }));
  if (mistaken) return <h2>{rival.mistakes.join(" + ")}</h2>;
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

export function TreePanel({ of: role }: { of: Role }) {
  const [panel, holder, canvas] = [
    useRef<HTMLElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<HTMLCanvasElement>(null),
  ];
  const camera = useRef<TreeCamera>(null);
  const size = useSize(holder);
  const [search, other, view, style] = figureRequest(role, null);
  const laidOut = useMemo(
    () => (size.width > 0 ? layOut(role, size) : null),
    [role, size, search, other, JSON.stringify([view, style])],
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
    if (role === "main") screenFrame.value = laidOut.frame;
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

  const node = role === "main" && figure?.nodes.find(({ path, range }) => !range && same(path, view.selected));
  const counted = world.value.rival && (role === "main" ? step.value : rivalStep.value);
  const label = role === "main" ? t.searchTree : t.secondTree;
  return (
    <section class="card tree" aria-label={label} ref={panel}>
      <div class="strip row">
        <Title role={role} />
        <span class="grow" />
        {!world.value.rival && <ViewTools />}
      </div>
      {figure && <SpokenTree figure={figure} label={label} />}
      <div class="canvas" ref={holder}>
        <canvas ref={canvas} onClick={onClick} onDblClick={onDoubleClick} />
      </div>
      <div class="tools row" key={String(view.selected)}>
        {node && <NodeTools node={node} />}
        {role === "rival" && <ViewTools />}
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
