import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Background } from "../engine/background";
import type { Tasks } from "../engine/worker";
import { wordFailure } from "../state/notice";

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

/** A worker that ends with the component. */
export function useBackground(): Background {
  const background = useMemo(() => new Background(), []);
  useEffect(() => () => background.close(), [background]);
  return background;
}

interface TaskResult<T> {
  value?: T;
  failure?: () => string;
}

/** Runs a task in a worker whenever `args` is another array. The result is empty until it is that of these `args`. */
export function useTask<Task extends keyof Tasks>(
  task: Task,
  args: Parameters<Tasks[Task]> | null,
  delay = 0,
): TaskResult<ReturnType<Tasks[Task]>> {
  const background = useBackground();
  const [done, setDone] = useState<TaskResult<ReturnType<Tasks[Task]>> & { args?: unknown }>({});
  useEffect(() => {
    if (!args) return;
    const run = () =>
      background.run(task, args).then(
        (value) => setDone({ args, value }),
        (error) => setDone({ args, failure: wordFailure(error) }),
      );
    const timer = setTimeout(run, delay);
    return () => {
      clearTimeout(timer);
      background.cancel();
    };
  }, [background, task, args, delay]);
  return done.args === args ? done : {};
}
