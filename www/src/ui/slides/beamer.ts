// Beamer slides. Rust writes them, and asks here for their words.

import { strToU8, zipSync } from "fflate";
import {
  briefInfo,
  gameOf,
  isRefusal,
  lessonInBeamer,
  type Message,
  type SlideOptions,
  sourceInfo,
  tourInBeamer,
  using,
} from "../../engine";
import { notice, report } from "../../state/core/notice";
import { session } from "../../state/core/session";
import { lesson } from "../../state/lesson/current";
import { textOfLesson } from "../../state/lesson/lessons";
import { drawnScene } from "../../state/search/shown";
import { bothSearches } from "../../state/search/steps";
import { t } from "../../words";
import { capitalised } from "../../words/both";
import { joined, tell, wordStatement } from "../../words/explain";
import { figureWords } from "../../words/games";
import { wordAnswer, wordQuestion, wordRule } from "../../words/quiz";
import { summaryPieces } from "../compare/summary";
import { download } from "../download";
import { SLIDE_SETTINGS } from "./settings";

function translate(message: Message): string {
  switch (message.code) {
    case "step":
      return tell(message.game, message.sentences);
    case "statement":
      return wordStatement(message.statement);
    case "settings": {
      const facts = using(gameOf(message.scene), (game) => ({ info: briefInfo(game), source: sourceInfo(game) }));
      const title = message.shown
        .flatMap((setting) => SLIDE_SETTINGS[setting](message.settings, facts) ?? [])
        .join(" · ");
      return /^[a-z]/.test(title) ? capitalised(title) : title;
    }
    case "compared":
      return summaryPieces(message.comparison, message.game).join("");
    case "afterMoves":
      return t.frame.afterMoves(message.moves);
    case "question":
      return joined(wordQuestion(message.posed), wordRule(message.posed));
    case "answer":
      return wordAnswer(message.posed);
    case "holding":
      return t.exams.atValue(message.unknown, message.value);
    case "curve":
      if (message.isOwn) return t.slides.ownSearch;
      return message.order ? t.compare.ordered(t.frame.orders[message.order]) : t.frame.agents.minimax;
    case "leftOut":
      return t.slides.leftOut[message.what];
    default:
      return t.slides[message.code];
  }
}

/** Of the search on screen. It throws a refusal. */
export function tourFile(options: SlideOptions): Uint8Array {
  const scene = { ...drawnScene.value, lesson: null };
  return strToU8(
    tourInBeamer(...bothSearches(), session.value.game, scene, options, translate, { words: figureWords() }),
  );
}

function saveLesson(text: string): void {
  const { latex, pictures, notes } = lessonInBeamer(text, translate, { words: figureWords() });
  const files = Object.fromEntries(pictures.map(([name, bytes]) => [name, Uint8Array.from(bytes)]));
  if (pictures.length === 0) download("lesson.tex", latex);
  else download("lesson.zip", zipSync({ "lesson.tex": strToU8(latex), ...files }) as BlobPart, "application/zip");
  const pages = [...new Set(notes.map(([page]) => String(page)))];
  if (pages.length > 0) notice.value = { text: () => t.slides.differs(t.search.list(pages)) };
}

export function exportLesson(): void {
  try {
    if (lesson.value) saveLesson(textOfLesson(lesson.value.bookmark));
  } catch (error) {
    const on = isRefusal(error) && error.cause.code === "onPage" && error.cause;
    if (on && on.cause.code === "overLimit" && on.cause.what === "clickWork")
      notice.value = { text: () => t.slides.needsCommand(on.page), error: true };
    else report(error);
  }
}
