// What becomes of any change that leads into homework, stays in it or leaves it. `dispatch` asks here, so that no action
// has to remember the lock.

import type { Scene } from "../../engine";
import { t } from "../../words";
import type { Change } from "../core/change";
import type { Notice } from "../core/notice";
import { same } from "../core/same";
import { type Detour, type State, screenOf } from "../core/state";
import { sceneOfLesson } from "../documents/kinds";
import { type Bookmark, lessonAt, type Page, withoutStudent } from "../lesson/lessons";
import { ownScreen } from "../scene/detours";
import { sceneWith } from "../scene/sceneText";
import { attemptAt, isAtHomeworkQuestion } from "./current";
import { answersStored, isSameWork, latestAnswers } from "./stored";

export const LOCKED: Notice = { text: () => t.homework.locked };

/** Whoever goes Back to homework may be the next student at this computer, so they are asked for their id. */
function bookmarkAfter(before: State, { arrival, edits }: Change, asked: Bookmark): Bookmark {
  const named = arrival === "restored" && !isSameWork(before.scene.lesson, asked) ? withoutStudent(asked) : asked;
  const attempts = edits?.includes("homework") ? named.attempts : latestAnswers(before, named);
  return !named.editing && same(attempts, named.attempts) ? named : { ...named, attempts, editing: false };
}

/** A question stays as it is written. Only the student's answer and their place in the tree can change. */
function asWritten({ scene, question }: Page, bookmark: Bookmark, { view }: Scene, shown: Scene): Scene {
  const { sheet } = attemptAt(bookmark, question ?? "");
  const { selected, opened, closed } = view;
  const isShown = isSameWork(shown.lesson, bookmark) && shown.lesson.page === bookmark.page;
  return {
    ...scene,
    // A search that needs a table has been given one.
    options: { ...scene.options, table: scene.options.table || (isShown && shown.options.table) },
    view: { ...scene.view, selected, opened, closed },
    practice: { ...scene.practice, sheet, checked: false, hints: 0 },
    lesson: bookmark,
  };
}

/** The next screen takes its tree and its settings from here, and so never from the homework. */
function detourOf(before: State, { options }: Scene): Detour {
  const own = ownScreen(before);
  const from = own.scene.lesson?.homework ? { scene: sceneWith({}), open: {}, detour: null } : screenOf(own);
  return { kind: "example", from, options };
}

function withinHomework(before: State, change: Change, asked: Scene, bookmark: Bookmark): Change {
  const page = bookmark.homework?.student ? lessonAt(bookmark).pages[bookmark.page] : undefined;
  const { documents, version } = answersStored(bookmark);
  const wordsAlone = { ...sceneOfLesson({}), lesson: bookmark };
  if (page && !page.question) {
    const kept = change.fallbacks?.filter(({ lesson }) => lesson?.homework);
    return {
      notice: null,
      ...change,
      scene: { ...asked, lesson: bookmark, quiz: null },
      fallbacks: kept && [...kept.map((scene) => ({ ...scene, lesson: bookmark })), wordsAlone],
      open: { ...change.open, lesson: undefined, homework: version },
      documents: new Map([...(change.documents ?? []), ...documents]),
      closed: null,
    };
  }
  const isGivenUp = asked.mode === "lessons" && page?.scene.mode !== "lessons";
  const scene = page && !isGivenUp ? asWritten(page, bookmark, asked, before.scene) : wordsAlone;
  const { addsToHistory, notice = null, after } = change;
  return {
    ...{ scene, documents, addsToHistory, notice, after },
    arrival: "restored",
    fallbacks: [wordsAlone],
    open: { code: before.open.code, homework: version },
    detour: detourOf(before, scene),
    closed: null,
  };
}

/** Gives the very same change if it has nothing to do with homework. It throws a refusal. */
export function heldToHomework(before: State, change: Change): Change {
  const { scene } = change;
  if (scene?.lesson?.homework)
    return withinHomework(before, change, scene, bookmarkAfter(before, change, scene.lesson));
  if (!before.scene.lesson?.homework) return change;
  // Any other change would take the question's tree along: into a document, another tab or the editor.
  if (!scene) return change.documents && isAtHomeworkQuestion.value ? { notice: LOCKED } : { ...change };
  const arrivesElsewhere = change.arrival === "restored" ? !change.undo : change.arrival && !scene.lesson?.editing;
  return arrivesElsewhere ? { notice: null, ...change } : { notice: LOCKED };
}
