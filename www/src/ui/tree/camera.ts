// Pan, zoom and pinch, and keeping the current step in view.
import { select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { Camera } from "../../draw/marks";
import type { Figure } from "../../engine";
import type { Size } from "../hooks";

type Command = "in" | "out" | "fit";

export type Side = "left" | "right" | "up" | "down";

const ZOOM_STEP = 1.4;
/** The share of the frame that one press pans by. */
const PAN_STEP = 0.6;
/** A figure's blank border, in pixels, which may be cut off. */
const BORDER = 8;

const cameras = new Set<TreeCamera>();

export function zoomAll(command: Command): void {
  for (const camera of cameras) camera.obey(command);
}

export class TreeCamera {
  private readonly behaviour = zoom<HTMLCanvasElement, unknown>().clickDistance(5).scaleExtent([0.005, 8]);
  private shot: { figure: Figure; size: Size; scale: number } | undefined;
  /** Whether the user has set the zoom. */
  private manual = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly draw: (figure: Figure, camera: Camera, size: Size) => void,
  ) {
    // Left to measure the canvas itself, d3 would force a layout in every frame.
    this.behaviour.extent(() => [
      [0, 0],
      [this.shot?.size.width ?? 0, this.shot?.size.height ?? 0],
    ]);
    this.behaviour.on("zoom", (event) => {
      this.manual ||= Boolean(event.sourceEvent);
      this.redraw();
    });
    select(canvas).call(this.behaviour).on("dblclick.zoom", null);
    cameras.add(this);
  }

  dispose(): void {
    cameras.delete(this);
  }

  /** The point of the figure under a pointer. */
  locate({ offsetX, offsetY }: MouseEvent): [number, number] {
    return zoomTransform(this.canvas).invert([offsetX, offsetY]);
  }

  redraw(): void {
    if (this.shot) this.draw(this.shot.figure, zoomTransform(this.canvas), this.shot.size);
  }

  release(): void {
    this.manual = false;
  }

  /** A figure that is too large for its frame is scrolled, rather than shrunk below `scale`. Without a focus it holds still. */
  follow(figure: Figure, size: Size, scale: number): void {
    this.shot = { figure, size, scale };
    const now = zoomTransform(this.canvas);
    const k = this.manual ? now.k : Math.max(this.fitting(), scale);
    const [rest, focus] = [this.centred(k), figure.nodes[figure.focus]];
    const place = (
      offset: number,
      resting: number,
      point: number | undefined,
      [low, high]: [number, number],
      room: number,
      length: number,
    ) => {
      if (!this.manual && length * k <= room + 1) return resting;
      const visible = point === undefined || (offset + point * k >= low && offset + point * k <= high);
      const wanted = visible ? offset : (low + high) / 2 - point * k;
      return this.manual ? wanted : Math.min(0, Math.max(room - length * k, wanted));
    };
    const x = place(now.x, rest.x, focus?.x, [(figure.margin + 40) * k, size.width - 60 * k], size.width, figure.width);
    const y = place(now.y, rest.y, focus?.y, [20 * k, size.height - 60 * k], size.height, figure.height);
    this.move(zoomIdentity.translate(x, y).scale(k));
  }

  obey(command: Command): void {
    if (!this.shot) return;
    this.manual = command !== "fit" || this.fitting() < this.shot.scale - 1e-6;
    if (command === "fit") this.move(this.centred(this.fitting()));
    else this.behaviour.scaleBy(select(this.canvas), command === "in" ? ZOOM_STEP : 1 / ZOOM_STEP);
  }

  /** How many pixels of the figure lie outside the frame, on each side. */
  private overhang(): Record<Side, number> {
    const { figure, size } = this.shot as NonNullable<typeof this.shot>;
    const { x, y, k } = zoomTransform(this.canvas);
    return { left: -x, right: x + figure.width * k - size.width, up: -y, down: y + figure.height * k - size.height };
  }

  hiddenSides(): Side[] {
    return (Object.entries(this.overhang()) as [Side, number][])
      .filter(([, far]) => far > BORDER)
      .map(([side]) => side);
  }

  panTo(side: Side): void {
    const { size } = this.shot as NonNullable<typeof this.shot>;
    const isAcross = side === "left" || side === "right";
    const far = Math.min(this.overhang()[side], PAN_STEP * (isAcross ? size.width : size.height));
    const shift = ((side === "left" || side === "up" ? 1 : -1) * far) / zoomTransform(this.canvas).k;
    this.manual = true;
    this.behaviour.translateBy(select(this.canvas), isAcross ? shift : 0, isAcross ? 0 : shift);
  }

  private fitting(): number {
    const { figure, size } = this.shot as NonNullable<typeof this.shot>;
    return Math.min(size.width / figure.width, size.height / figure.height);
  }

  private centred(k: number): ZoomTransform {
    const { figure, size } = this.shot as NonNullable<typeof this.shot>;
    return zoomIdentity.translate((size.width - figure.width * k) / 2, (size.height - figure.height * k) / 2).scale(k);
  }

  private move(transform: ZoomTransform): void {
    this.behaviour.transform(select(this.canvas), transform);
  }
}
