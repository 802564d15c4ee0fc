import { compiled } from "./module";
import type { Reply, Request, Tasks } from "./worker";
import InlineWorker from "./worker?worker&inline";

export class WorkerDied extends Error {}
/** No worker has ever got as far as running its script. */
export class WorkerForbidden extends Error {}

let workersStart = false;

/** One worker, doing one task at a time. */
export class Background {
  private worker: Worker | undefined;
  private running: object | undefined;

  /** Replaces any task in progress. The promise of a replaced or cancelled task never settles. */
  run<Task extends keyof Tasks>(
    task: Task,
    args: Parameters<Tasks[Task]>,
    onProgress?: (nodes: number) => void,
  ): Promise<ReturnType<Tasks[Task]>> {
    this.cancel();
    const ticket = {};
    this.running = ticket;
    return new Promise((resolve, reject) => {
      const die = () => {
        this.close();
        reject(workersStart ? new WorkerDied() : new WorkerForbidden());
      };
      const start = (module: WebAssembly.Module) => {
        if (this.running !== ticket) return;
        this.worker ??= new InlineWorker();
        this.worker.onerror = (event) => {
          event.preventDefault();
          if (this.running === ticket) die();
        };
        this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
          workersStart = true;
          if (this.running !== ticket || data === "started") return;
          if ("nodes" in data) return onProgress?.(data.nodes);
          this.running = undefined;
          if ("refusal" in data) reject(data.refusal);
          else resolve(data.value as ReturnType<Tasks[Task]>);
        };
        this.worker.postMessage({ module, task, args } satisfies Request);
      };
      compiled.then(start).catch(die);
    });
  }

  /** A busy worker can only be ended, since `file://` has no shared memory to signal it through. */
  cancel(): void {
    if (this.running) this.close();
  }

  close(): void {
    this.worker?.terminate();
    this.worker = this.running = undefined;
  }
}
