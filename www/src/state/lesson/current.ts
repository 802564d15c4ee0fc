// The lesson's page that is open, and whether the screen still shows what it says.

import { computed } from "@preact/signals";
import type { Scene } from "../../engine";
import { same } from "../core/same";
import { isSearching } from "../core/session";
import { requested } from "../core/state";
import { continues, sameGame } from "../scene/scenes";
import { lastStep, stepIndex } from "../search/steps";
import { type Bookmark, type Lesson, lessonOrNull, type Page, textOfLesson } from "./lessons";

export interface OpenLesson extends Lesson {
  bookmark: Bookmark;
  page: Page;
  /** Whether the page's words are true of what is on screen. */
  holds: boolean;
  /** Whether the user has typed or drawn over its tree, maze or formula. */
  isRewritten: boolean;
  /** The step that its words are about, once it has been left. */
  leftStep: number | null;
}

const bookmark = computed(() => requested.value.lesson);

const read = computed(() => {
  const open = bookmark.value;
  return open && (!open.id || textOfLesson(open)) ? lessonOrNull(open) : null;
});

const typedTexts = ({ source, options, drafts }: Scene) => ({ source, formula: options.eval, drafts });

/** A page's words are true only of its own search. */
function holds({ scene: written, walk, drag }: Page, now: Scene): boolean {
  const sameRival = written.mode !== "compare" || (now.mode === "compare" && same(written.rival, now.rival));
  const sameGames = written.panel !== "tournament" || same({ ...written.lab, heat: 0 }, { ...now.lab, heat: 0 });
  // A search that needs a table is given one.
  const { let: held, exploration, table } = now.options;
  const options = {
    ...written.options,
    table: written.options.table || table,
    ...(drag && { let: held, exploration }),
    // A range is explained at a value on each side of it.
    ...(now.quiz?.ask === "range" && { let: held }),
  };
  const playsOn = walk === "game" || written.mode === "play";
  return (playsOn ? continues : sameGame)({ ...written, options }, now) && sameRival && sameGames;
}

function leftStep({ scene: { view, quiz, mode }, walk }: Page): number | null {
  const goesOn = walk || quiz || (mode !== "explore" && mode !== "compare");
  if (goesOn || isSearching.value || view.step === null) return null;
  return Math.min(view.step, lastStep.value) === stepIndex.value ? null : view.step;
}

export const lesson = computed((): OpenLesson | null => {
  const now = requested.value;
  const page = now.lesson && read.value?.pages[now.lesson.page];
  if (!now.lesson || !read.value || !page) return null;
  const isRewritten = now.mode !== "lessons" && !same(typedTexts(page.scene), typedTexts(now));
  return { ...read.value, bookmark: now.lesson, page, holds: holds(page, now), isRewritten, leftStep: leftStep(page) };
});

export const isInLesson = computed(() => lesson.value !== null);
