// Has a worker read a long text, and takes in its tree.
import type { Background } from "./background";
import { ReadTree } from "./index";
import { isUnread, keepReading } from "./long";

/** Afterwards `kindOf` and `gameOf` answer at once. If the worker is cancelled, this never settles. */
export async function readIn(worker: Background, text: string): Promise<void> {
  if (!isUnread(text)) return;
  const found = await worker.run("read", [text]);
  if (found.kind !== "tree" || found.refusal) return keepReading(text, found);
  // One that is left unfinished is freed by the garbage collector.
  const tree = new ReadTree();
  let next: number | undefined = 0;
  while (next !== undefined) next = tree.unpack(await worker.run("packTree", [next]));
  keepReading(text, { ...found, tree });
}
