// Deepening for as long as a second allows. The scene keeps the depth, so that a link shows the same search anywhere.
import { signal } from "@preact/signals";
import { Background } from "../engine/background";
import { report } from "./notice";
import { configure } from "./scenes";
import { sameGame, wanted } from "./world";

const MILLISECONDS = 1000;

const worker = new Background();
export const thinking = signal(false);

export async function think(): Promise<void> {
  const asked = wanted.value;
  thinking.value = true;
  try {
    const { depth, plies } = await worker.run("think", [asked, MILLISECONDS]);
    if (sameGame(asked, wanted.value)) configure({ depth, plies });
  } catch (error) {
    report(error);
  } finally {
    thinking.value = false;
  }
}
