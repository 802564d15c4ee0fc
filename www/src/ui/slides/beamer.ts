// Beamer slides. Rust writes them, and asks here for their words.

import { strToU8, zipSync } from "fflate";
import {
  briefInfo,
  gameOf,
  type Look,
  lessonInBeamer,
  type Saying,
  sourceInfo,
  tourInBeamer,
  using,
} from "../../engine";
import { notice, report } from "../../state/core/notice";
import { session } from "../../state/core/session";
import { lesson } from "../../state/lesson/current";
import { textOfLesson } from "../../state/lesson/lessons";
import { SETTING_WORDS } from "../../state/search/comparison";
import { drawnScene } from "../../state/search/shown";
import { bothSearches } from "../../state/search/steps";
import { t } from "../../words";
import { capitalised } from "../../words/both";
import { joined, tell } from "../../words/explain";
import { figureWords } from "../../words/games";
import { wordAnswer, wordQuestion, wordRule } from "../../words/quiz";
import { summaryPieces } from "../compare/summary";
import { download } from "../download";

function say(saying: Saying, english: string): string {
  const chinese = t.slides.inChinese;
  switch (saying.code) {
    case "step":
      return tell(saying.game, saying.sentences);
    case "settings": {
      const facts = using(gameOf(saying.scene), (game) => ({ info: briefInfo(game), source: sourceInfo(game) }));
      const title = saying.shown.flatMap((setting) => SETTING_WORDS[setting](saying.settings, facts) ?? []).join(" · ");
      return /^[a-z]/.test(title) ? capitalised(title) : title;
    }
    case "compared":
      return summaryPieces(saying.comparison, saying.game).join("");
    case "afterMoves":
      return t.frame.afterMoves(saying.moves);
    case "question":
      return joined(wordQuestion(saying.posed), wordRule(saying.posed));
    case "answer":
      return wordAnswer(saying.posed);
    case "holding":
      return t.exams.atValue(saying.unknown, saying.value);
    case "curve":
      if (saying.isOwn) return chinese?.ownSearch ?? english;
      return saying.order ? t.compare.ordered(t.frame.orders[saying.order]) : t.frame.agents.minimax;
    default:
      return chinese?.[saying.code === "leftOut" ? saying.what : saying.code] ?? english;
  }
}

/** Of the search on screen. It throws a refusal. */
export function tourFile(look: Look): Uint8Array {
  const scene = { ...drawnScene.value, lesson: null };
  return strToU8(tourInBeamer(...bothSearches(), session.value.game, scene, look, say, { words: figureWords() }));
}

function saveLesson(text: string): void {
  const { latex, pictures, notes } = lessonInBeamer(text, say, { words: figureWords() });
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
    report(error);
  }
}
