// A lesson's page: its words above the screen, and the way on below it.

import type { ComponentChildren } from "preact";
import { goToPage, lesson, neighbouringPage, type OpenLesson, openLesson } from "../../state/scene/lessons";
import { staysOnPage } from "../../state/search/clicker";
import { t } from "../../words";
import { inLanguage } from "../../words/both";
import { Button } from "../fields";
import { Clicker } from "../footer/Clicker";
import { Segments } from "../footer/Timeline";

/** `words` name the search, for a room that cannot see the settings. */
export function LessonBar({ words }: { words: ComponentChildren }) {
  const open = lesson.value as OpenLesson;
  const text = (open.leftStep === null ? "" : t.lessons.aboutStep(open.leftStep)) + inLanguage(open.page);
  return (
    <section class="lesson" aria-label={t.frame.tabs.lessons}>
      <div class="row wrap">
        <h2>{inLanguage(open.title)}</h2>
        <p class="setting-words">{words}</p>
      </div>
      <p aria-live="polite">
        {open.holds ? text : t.lessons.changed}{" "}
        {(!open.holds || open.isRewritten) && (
          <Button onClick={() => openLesson(open.id, open.number)}>{t.lessons.restorePage}</Button>
        )}
      </p>
    </section>
  );
}

/** Someone who has typed over the page steps through their own search, with its own controls. */
export function LessonFooter() {
  const open = lesson.value;
  if (!open || open.isRewritten) return null;
  const after = neighbouringPage(1);
  const leavesLesson = after?.[0] !== open.id && !staysOnPage(open, 1);
  return (
    <div class="row controls lesson-controls">
      <Clicker
        next={leavesLesson && after ? t.lessons.nextLesson : t.frame.forward}
        canGoBack={neighbouringPage(-1) !== undefined || staysOnPage(open, -1)}
        canGoOn={!leavesLesson || after !== undefined}
      />
      <Segments
        label={t.lessons.pages}
        count={t.lessons.pageOf(open.number + 1, open.pages.length)}
        length={open.pages.length}
        current={open.number}
        onSeek={(page) => goToPage(open.id, page)}
      />
    </div>
  );
}
