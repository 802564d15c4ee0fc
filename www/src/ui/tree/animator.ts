// Plays one motion at a time. A new figure takes over from wherever the last one had got to.

import type { Picture } from "../../draw/marks";
import { MOTION_MILLISECONDS, Motion } from "../../draw/motion";
import type { Figure, Step } from "../../engine";
import { reducedMotion } from "../../state/browser/preferences";

/** Figures that come faster than this are shown as they are. */
const HURRIED_MILLISECONDS = 130;

export class Animator {
  private motion: Motion | undefined;
  private began = Number.NEGATIVE_INFINITY;
  private share = 1;
  private frame = 0;

  constructor(private readonly redraw: () => void) {}

  picture(): Picture | undefined {
    return this.motion?.picture(this.share);
  }

  /** `continues` says whether it is the same search in the same frame. `step` is there if it is to be acted out. */
  show(figure: Figure, continues: boolean, step?: Step): void {
    this.stop();
    const now = performance.now();
    const moves = continues && !reducedMotion.matches && now - this.began > HURRIED_MILLISECONDS;
    this.motion = new Motion(figure, (moves && this.motion?.places(this.share)) || new Map(), step);
    this.began = now;
    this.share = moves ? 0 : 1;
    const advance = () => {
      this.share = Math.min(1, (performance.now() - now) / MOTION_MILLISECONDS);
      this.redraw();
      if (this.share < 1) this.frame = requestAnimationFrame(advance);
    };
    if (moves) this.frame = requestAnimationFrame(advance);
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
  }
}
