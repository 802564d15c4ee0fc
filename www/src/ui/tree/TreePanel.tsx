import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { drawFigureOn, prepare } from "../../draw/marks";
import { figureOf, type Shown } from "../../engine";
import { presenting } from "../../state/browser/preferences";
import { same } from "../../state/core/same";
import { rangeQuestion } from "../../state/practice/questions";
import { switchCut } from "../../state/practice/sheet";
import { type Frame, figureRequest, screenFrame, type Which } from "../../state/search/searches";
import { practising, rivalStep, solving, step } from "../../state/search/steps";
import { t } from "../../words";
import { type Size, useSize } from "../hooks";
import { activate, select } from "./actions";
import { Animator } from "./animator";
import { type Side, TreeCamera } from "./camera";
import { MoreArrows } from "./MoreArrows";
import { blankAt, edgeAt, nodeAt } from "./pointing";
import { SpokenTree } from "./SpokenTree";
import { TreeStrip } from "./TreeStrip";

/** A figure's smallest type is 14 units, which these make 12 and 18 pixels. */
const ON_A_PHONE = 0.86;
const PRESENTED = 1.29;
/** How much larger Present makes the rest of the page's type, as in frame.css. */
const PRESENTED_PAGE = 1.15;
/** A sheet is never folded, so it may give up some size to be seen whole. */
const SHEET_SHRINKS_TO = 0.78;
const phone = matchMedia("(max-width: 760px)");

function scaleFor({ unit }: Size): number {
  if (phone.matches) return unit * ON_A_PHONE;
  return presenting.value ? (unit * PRESENTED) / PRESENTED_PAGE : unit;
}

export function TreePanel({ of: which, title }: { of: Which; title?: ComponentChildren }) {
  const panel = useRef<HTMLElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const stage = useRef<{ camera: TreeCamera; animator: Animator }>(null);
  const [hiddenSides, setHiddenSides] = useState<Side[]>([]);
  const size = useSize(holder);
  const scale = scaleFor(size);
  const frame: Frame = [size.width / scale, size.height / scale];
  const request = figureRequest(which, frame);
  const { search, peek, rival, view, style } = request;
  const figure = useMemo(
    () => (size.width > 0 ? figureOf(request) : undefined),
    [size, search, peek, rival, JSON.stringify([view, style])],
  );

  useLayoutEffect(() => {
    const target = canvas.current as HTMLCanvasElement;
    const animator = new Animator(() => camera.redraw());
    const camera = new TreeCamera(target, (figure, view, { width, height }) => {
      drawFigureOn(prepare(target, width, height), animator.picture() ?? figure, view, width, height);
      const sides = camera.hiddenSides();
      setHiddenSides((old) => (same(old, sides) ? old : sides));
    });
    stage.current = { camera, animator };
    return () => {
      animator.stop();
      camera.dispose();
      if (which === "main") screenFrame.value = null;
    };
  }, []);
  useLayoutEffect(() => stage.current?.camera.release(), [search]);

  const now = (which === "rival" && rivalStep.value) || step.value;
  const before = useRef({ search, width: 0, index: 0 });
  useLayoutEffect(() => {
    if (!figure) return;
    const continues = before.current.search === search && before.current.width === figure.width;
    stage.current?.animator.show(figure, continues, now.index > before.current.index ? now : undefined);
    stage.current?.camera.follow(figure, size, solving.value ? SHEET_SHRINKS_TO * scale : scale);
    before.current = { search, width: figure.width, index: now.index };
    if (which === "main") screenFrame.value = frame;
  }, [figure]);

  // Selecting a root move unfolds its line, so the second click of two may no longer be over it.
  const clicked = useRef<Shown | undefined>(undefined);
  const onClick = (event: MouseEvent) => {
    if (!figure || !stage.current || (event.detail > 1 && clicked.current)) return;
    const point = stage.current.camera.locate(event);
    const onSheet = solving.value ? blankAt(figure, point) : undefined;
    clicked.current = onSheet?.node ?? nodeAt(figure, point);
    const edge = clicked.current ? undefined : edgeAt(figure, point);
    if (edge && solving.value && !rangeQuestion.value) return switchCut(edge.path);
    select((clicked.current ?? edge)?.path ?? null);
    const field = () => panel.current?.querySelector<HTMLElement>(`.tools [name=${onSheet?.blank ?? "value"}]`);
    if (solving.value) setTimeout(() => field()?.focus());
  };
  const onDoubleClick = () => clicked.current && !solving.value && activate(clicked.current);

  const isSelected = ({ path, range }: Shown) => !range && same(path, view.selected);
  const hasTools = which === "main" && (solving.value || !practising.value);
  const label = which === "main" ? t.frame.searchTree : t.frame.secondTree;
  return (
    <section class="card tree" aria-label={label} ref={panel}>
      <TreeStrip title={title} node={hasTools ? figure?.nodes.find(isSelected) : undefined} />
      {figure && <SpokenTree figure={figure} label={label} />}
      <div class="canvas" ref={holder}>
        <canvas ref={canvas} onClick={onClick} onDblClick={onDoubleClick} />
        {solving.value && <MoreArrows sides={hiddenSides} onPan={(side) => stage.current?.camera.panTo(side)} />}
      </div>
    </section>
  );
}
