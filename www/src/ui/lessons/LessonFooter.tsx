// The way on through a lesson.

import { lesson } from "../../state/lesson/current";
import { goToPage, neighbouringPage, turnPage } from "../../state/lesson/pages";
import { awaitsReader } from "../../state/quiz/current";
import { staysOnPage } from "../../state/search/clicker";
import { t } from "../../words";
import { Clicker } from "../footer/Clicker";
import { Segments } from "../footer/Timeline";

/** Someone who has typed over the page steps through their own search, with its own controls. */
export function LessonFooter() {
  const open = lesson.value;
  if (!open || open.isRewritten) return null;
  const { bookmark, pages } = open;
  const after = neighbouringPage(1);
  const leavesLesson = after?.id !== bookmark.id && !staysOnPage(open, 1);
  const skips = awaitsReader.value;
  return (
    <div class="row controls lesson-controls">
      <Clicker
        next={skips ? t.lessons.skip : leavesLesson && after ? t.lessons.nextLesson : t.frame.forward}
        canGoBack={neighbouringPage(-1) !== undefined || staysOnPage(open, -1)}
        canGoOn={(!leavesLesson && !skips) || after !== undefined}
        onSkip={skips ? () => turnPage(1) : undefined}
      />
      <Segments
        label={t.lessons.pages}
        count={t.lessons.pageOf(bookmark.page + 1, pages.length)}
        length={pages.length}
        current={bookmark.page}
        onSeek={goToPage}
      />
    </div>
  );
}
