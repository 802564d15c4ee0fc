// A slide cannot be scrolled with a clicker, so words that are too many for their box are set smaller.

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const SCALES = [1, 0.92, 0.84, 0.76, 0.68, 0.6];

/** Sets `--fit` on the box. Past the smallest scale it scrolls. */
export function useFitting(box: RefObject<HTMLElement | null>, content: unknown): void {
  useLayoutEffect(() => {
    const target = box.current as HTMLElement;
    const fit = () =>
      SCALES.find((scale) => {
        target.style.setProperty("--fit", String(scale));
        return target.scrollHeight <= target.clientHeight + 1;
      });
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
