import { computed } from "@preact/signals";
import type { Scene } from "../engine";
import data from "../lessons.json";
import type { Both } from "../words/both";
import { advance, canMove, decision, goToDecision } from "./game";
import { replaceWork } from "./keeping";
import { attempt, notice } from "./notice";
import { same } from "./same";
import { sceneWith } from "./sceneText";
import { lastStep, stepBy, stepIndex } from "./steps";
import { pending, sameGame, scene, show, wanted } from "./world";

export interface Lesson {
  id: string;
  title: Both<string>;
  /** On a page with `walk`, the clicker goes through the search's steps before it turns the page. */
  pages: (Both<string> & { scene: object; walk?: boolean })[];
}

export const LESSONS: Lesson[] = data;

export const lesson = computed(() => {
  const { lesson: bookmark } = scene.value;
  const found = LESSONS.find(({ id }) => id === bookmark?.id);
  const page = bookmark && found?.pages[bookmark.page];
  if (!bookmark || !found || !page) return null;
  const written = sceneWith(page.scene);
  const sameRival =
    written.mode !== "compare" || (scene.value.mode === "compare" && same(written.rival, scene.value.rival));
  const sameGames =
    written.panel !== "tournament" || same({ ...written.lab, heat: 0 }, { ...scene.value.lab, heat: 0 });
  // The page's words are true only of its own search, and some only of their own step.
  const holds = sameGame(written, scene.value) && sameRival && sameGames;
  const leftStep = page.walk || written.view.step === stepIndex.value ? null : written.view.step;
  return { ...found, number: bookmark.page, page, written, holds, leftStep };
});

export function openLesson(id: string, page: number): void {
  const written = LESSONS.find((lesson) => lesson.id === id)?.pages[page]?.scene;
  const next: Scene | undefined = written && sceneWith({ ...written, lesson: { id, page } });
  notice.value = null;
  if (next) attempt(() => (scene.value.lesson ? show(next) : replaceWork(next)));
}

/** The page before or after this one, running on into the neighbouring lesson. */
export function neighbouringPage(way: 1 | -1): [id: string, page: number] | undefined {
  const all = LESSONS.flatMap(({ id, pages }) => pages.map((_, page): [string, number] => [id, page]));
  return all[all.findIndex(([id, page]) => id === lesson.value?.id && page === lesson.value.number) + way];
}

/** One press of a clicker: the next step, and after the last one the next page or move. */
export function click(way: 1 | -1): void {
  if (pending.value) return;
  const open = lesson.value;
  const first = open?.written.view.step ?? 0;
  const stepsLeft = way > 0 ? stepIndex.value < lastStep.value : stepIndex.value > first;
  const page = open && neighbouringPage(way);
  if (stepsLeft && (!open || open.page.walk)) stepBy(way);
  else if (open) page && openLesson(...page);
  else if (way < 0) goToDecision(decision.value - 1);
  else if (canMove.value) {
    advance();
    show({ ...wanted.value, view: { ...wanted.value.view, step: 0 } });
  }
}
