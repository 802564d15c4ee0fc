import { computed } from "@preact/signals";
import type { Scene } from "../../engine";
import data from "../../lessons.json";
import type { Both } from "../../words/both";
import { visit } from "../core/change";
import { action } from "../core/dispatch";
import { same } from "../core/same";
import { isSearching } from "../core/session";
import { requested } from "../core/state";
import { stepIndex } from "../search/steps";
import { detourFrom } from "./detours";
import { continues, sameGame } from "./scenes";
import { sceneWith } from "./sceneText";

interface Page extends Both<string> {
  scene: object;
  /** Before it turns the page, the clicker goes through the search: to its end, or `until` this step. */
  walk?: boolean;
  until?: number;
  /** Or else it plays the game to its end, and the words hold all the way. */
  plays?: boolean;
  /** The words hold for every value of its unknowns, or of the exploration constant. */
  drags?: boolean;
}

export interface Lesson {
  id: string;
  title: Both<string>;
  group: string;
  summary: Both<string>;
  pages: Page[];
}

export interface OpenLesson extends Lesson {
  number: number;
  page: Page;
  written: Scene;
  /** Whether the page's words are true of what is on screen. */
  holds: boolean;
  /** Whether the user has typed or drawn over its tree, maze or formula. */
  isRewritten: boolean;
  /** The step that its words are about, once it has been left. */
  leftStep: number | null;
}

export const LESSONS: Lesson[] = data;

const typedTexts = ({ source, options, drafts }: Scene) => ({ source, formula: options.eval, drafts });

export const lesson = computed((): OpenLesson | null => {
  const now = requested.value;
  const { lesson: bookmark } = now;
  const found = LESSONS.find(({ id }) => id === bookmark?.id);
  const page = bookmark && found?.pages[bookmark.page];
  if (!bookmark || !found || !page) return null;
  const written = sceneWith(page.scene);
  const sameRival = written.mode !== "compare" || (now.mode === "compare" && same(written.rival, now.rival));
  const sameGames = written.panel !== "tournament" || same({ ...written.lab, heat: 0 }, { ...now.lab, heat: 0 });
  const { let: held, exploration } = now.options;
  const worded = page.drags ? { ...written, options: { ...written.options, let: held, exploration } } : written;
  // The page's words are true only of its own search, and some only of their own step.
  const holds = (page.plays ? continues : sameGame)(worded, now) && sameRival && sameGames;
  const isAtItsStep = page.walk || page.plays || isSearching.value || written.view.step === stepIndex.value;
  const leftStep = isAtItsStep ? null : written.view.step;
  const isRewritten = !same(typedTexts(written), typedTexts(now));
  return { ...found, number: bookmark.page, page, written, holds, isRewritten, leftStep };
});

const pageOf = (id: string, page: number) => LESSONS.find((lesson) => lesson.id === id)?.pages[page];

/** `step` takes the place of the page's own; null is the end of the search. */
export const openLesson = action(
  { undo: "step", whilePending: true },
  (state, id: string, page: number, step?: number | null) => {
    const written = pageOf(id, page)?.scene;
    if (!written) return undefined;
    const next = sceneWith({ ...written, lesson: { id, page } });
    if (step !== undefined) next.view.step = step;
    // The browser's Back leaves the lesson, and does not go through its pages.
    return { ...visit(next, detourFrom(state, "example", next)), addsToHistory: state.scene.lesson?.id !== id };
  },
);

export const leaveLesson = action({ undo: "none", whilePending: true }, ({ scene }) => ({
  scene: { ...scene, lesson: null },
}));

/** The page before or after this one, running on into the neighbouring lesson. */
export function neighbouringPage(way: 1 | -1): [id: string, page: number] | undefined {
  const all = LESSONS.flatMap(({ id, pages }) => pages.map((_, page): [string, number] => [id, page]));
  return all[all.findIndex(([id, page]) => id === lesson.value?.id && page === lesson.value.number) + way];
}

/** The step at which each page that is walked through was last left. */
const leftAt = new Map<Page, number>();

export function goToPage(id: string, page: number, step?: number | null): void {
  const left = lesson.value;
  if (left?.holds && !isSearching.value) leftAt.set(left.page, stepIndex.value);
  openLesson(id, page, step);
}

/** Going back to a page that is walked through returns to where it was left, or else to its end. */
export function turnPage(way: 1 | -1): void {
  const next = lesson.value && neighbouringPage(way);
  if (!next) return;
  const page = pageOf(...next);
  goToPage(...next, way < 0 && page?.walk ? (leftAt.get(page) ?? page.until ?? null) : undefined);
}
