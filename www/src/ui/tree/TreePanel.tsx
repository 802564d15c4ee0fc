import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { drawFigureOn, prepare } from "../../draw/marks";
import { type Figure, figureOf, type Shown } from "../../engine";
import { presenting } from "../../state/browser/preferences";
import { same } from "../../state/core/same";
import { isHomework } from "../../state/homework/current";
import { type Frame, figureRequest, screenFrame, type Which } from "../../state/search/searches";
import { practising, rivalStep, step } from "../../state/search/steps";
import { t } from "../../words";
import { type Size, useSize } from "../hooks";
import { activate, select } from "./actions";
import { Animator } from "./animator";
import { TreeCamera } from "./camera";
import { edgeAt, nodeAt } from "./pointing";
import { SpokenTree } from "./SpokenTree";
import { TreeStrip } from "./TreeStrip";

/** A figure's smallest type is 14 units, which these make 12 and 18 pixels. */
const ON_A_PHONE = 0.86;
const PRESENTED = 1.29;
/** How much larger Present makes the rest of the page's type, as in frame.css. */
const PRESENTED_PAGE = 1.15;
const phone = matchMedia("(max-width: 760px)");

function scaleFor({ unit }: Size): number {
  if (phone.matches) return unit * ON_A_PHONE;
  return presenting.value ? (unit * PRESENTED) / PRESENTED_PAGE : unit;
}

interface Props {
  of: Which;
  title?: ComponentChildren;
  /** A key to the marks that the figure has. */
  keyTo?: (figure: Figure) => ComponentChildren;
}

export function TreePanel({ of: which, title, keyTo }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const stage = useRef<{ camera: TreeCamera; animator: Animator }>(null);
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
    stage.current?.camera.follow(figure, size, scale);
    before.current = { search, width: figure.width, index: now.index };
    if (which === "main") screenFrame.value = frame;
  }, [figure]);

  // Selecting a root move unfolds its line, so the second click of two may no longer be over it.
  const clicked = useRef<Shown | undefined>(undefined);
  const onClick = (event: MouseEvent) => {
    if (!figure || !stage.current || (event.detail > 1 && clicked.current)) return;
    const point = stage.current.camera.locate(event);
    clicked.current = nodeAt(figure, point);
    select((clicked.current ?? edgeAt(figure, point))?.path ?? null);
  };
  const onDoubleClick = () => clicked.current && activate(clicked.current);

  const isSelected = ({ path, range }: Shown) => !range && same(path, view.selected);
  const hasTools = which === "main" && !practising.value && !isHomework.value;
  const label = which === "main" ? t.frame.searchTree : t.frame.secondTree;
  return (
    <section class="card tree" aria-label={label}>
      <TreeStrip title={title} node={hasTools ? figure?.nodes.find(isSelected) : undefined} />
      {figure && keyTo?.(figure)}
      {figure && <SpokenTree figure={figure} label={label} />}
      <div class="canvas" ref={holder}>
        <canvas ref={canvas} onClick={onClick} onDblClick={onDoubleClick} />
      </div>
    </section>
  );
}
