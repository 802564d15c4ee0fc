import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { runInWorker } from "../engine/background";
import type { Tasks } from "../engine/tasks";
import { wordFailure } from "../state/core/notice";
import { Task } from "../state/core/tasks";

export interface Size {
  width: number;
  height: number;
  /** How much larger than usual the page's type is. */
  unit: number;
  density: number;
}

export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0, unit: 1, density: 1 });
  useLayoutEffect(() => {
    const target = element.current as HTMLElement;
    const measure = () => {
      const unit = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
      setSize({ width: target.clientWidth, height: target.clientHeight, unit, density: devicePixelRatio });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    // A move to a screen of another density changes no size.
    const screen = matchMedia(`(resolution: ${size.density}dppx)`);
    screen.addEventListener("change", measure);
    measure();
    return () => {
      observer.disconnect();
      screen.removeEventListener("change", measure);
    };
  }, [element, size.density]);
  return size;
}

/** Runs a task in a worker whenever `args` is another array. The outcome is empty until it is that of these `args`. */
export function useTask<Name extends keyof Tasks>(
  name: Name,
  args: Parameters<Tasks[Name]> | null,
): { value?: ReturnType<Tasks[Name]>; failure?: () => string } {
  const [done, setDone] = useState<{ args?: unknown; value?: ReturnType<Tasks[Name]>; failure?: () => string }>({});
  useEffect(() => {
    if (!args) return;
    const task = new Task();
    task.start(
      (control) => runInWorker(name, args, control),
      (value) => setDone({ args, value }),
      (error) => setDone({ args, failure: wordFailure(error) }),
    );
    return task.cancel;
  }, [name, args]);
  return done.args === args ? done : {};
}
