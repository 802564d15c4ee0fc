// A tree that no search steps through: a sheet, a preview, or what a log proves. It is never folded, so it gives up some
// size to be seen whole, and past that it is panned.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Camera, drawFigureOn, prepare } from "../../draw/marks";
import type { Point } from "../../draw/shapes";
import type { Figure } from "../../engine";
import { same } from "../../state/core/same";
import type { Frame } from "../../state/search/searches";
import { type Size, useSize } from "../hooks";
import { type Side, TreeCamera } from "./camera";
import { MoreArrows } from "./MoreArrows";

/** A figure's smallest type is 14 units. That is 11 pixels in one that is panned, or 10 if that saves panning. */
const PANNED = 0.78;
const WHOLE = 0.7;

interface Props {
  /** The figure is made again whenever this is another function. */
  figureIn: (frame: Frame) => Figure | null | undefined;
  /** The node to keep in view. Without one the tree opens at its top left, where its search starts. */
  focus?: number[] | null;
  /** It shrinks as far as it takes. */
  isWhole?: boolean;
  /** For a screen reader, where nothing else describes the tree. */
  label?: string;
  onClick?: (figure: Figure, point: Point) => void;
  /** It is told the frame that the figure is drawn in, and null when it goes. */
  onFrame?: (frame: Frame | null) => void;
  /** What lies over the canvas. */
  children?: (figure: Figure, view: Camera, size: Size) => ComponentChildren;
}

export function StillTree({ figureIn, focus, isWhole, label, onClick, onFrame, children }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const camera = useRef<TreeCamera>(null);
  const [shot, setShot] = useState<{ view: Camera; hiddenSides: Side[] }>();
  const size = useSize(holder);
  const { width, height, unit } = size;
  const frame: Frame = [width / unit, height / unit];
  const figure = useMemo(() => (width > 0 ? figureIn(frame) : null), [figureIn, size]);

  useLayoutEffect(() => {
    const target = canvas.current as HTMLCanvasElement;
    const own = new TreeCamera(target, (shown, view, { width, height }) => {
      drawFigureOn(prepare(target, width, height), shown, view, width, height);
      setShot({ view, hiddenSides: own.hiddenSides() });
    });
    camera.current = own;
    return () => own.dispose();
  }, []);
  useLayoutEffect(() => {
    if (!figure) return;
    const index = figure.nodes.findIndex(({ path }) => same(path, focus));
    const fits = isWhole || Math.min(width / figure.width, height / figure.height) >= WHOLE * unit;
    camera.current?.follow({ ...figure, focus: index }, size, fits ? 0 : PANNED * unit);
  }, [figure]);
  useLayoutEffect(() => {
    onFrame?.(frame);
    return () => onFrame?.(null);
  }, [size]);

  const click = (event: MouseEvent) => figure && camera.current && onClick?.(figure, camera.current.locate(event));
  return (
    <div class="canvas" ref={holder}>
      <canvas ref={canvas} hidden={!figure} role={label ? "img" : undefined} aria-label={label} onClick={click} />
      <MoreArrows sides={shot?.hiddenSides ?? []} onPan={(side) => camera.current?.panTo(side)} />
      {figure && shot && children?.(figure, shot.view, size)}
    </div>
  );
}
