// Neither paper nor a slide under a clicker can be scrolled, so words that are too many for their box are set smaller.

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const SCALES = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.44];
const SMALLEST_ON_SCREEN = 0.6;

/** Sets `--fit` on the box, as large as lets all its words show. It gives false if no scale does. */
export const fitWords = (box: HTMLElement, smallest = 0): boolean =>
  SCALES.filter((scale) => scale >= smallest).some((scale) => {
    box.style.setProperty("--fit", String(scale));
    return box.scrollHeight <= box.clientHeight + 1;
  });

/** Past the smallest scale the box scrolls. */
export function useFitting(box: RefObject<HTMLElement | null>, content: unknown): void {
  useLayoutEffect(() => {
    const target = box.current as HTMLElement;
    const fit = () => fitWords(target, SMALLEST_ON_SCREEN);
    fit();
    // The screen's size, and not the box's, which may follow its words.
    const observer = new ResizeObserver(fit);
    observer.observe(target.closest("main") as HTMLElement);
    const listening = new AbortController();
    target.addEventListener("load", fit, { capture: true, signal: listening.signal });
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [box, content]);
}
