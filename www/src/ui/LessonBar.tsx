import { leaveLesson, lesson, neighbouringPage, openLesson, turnPage } from "../state/scene/lessons";
import { t } from "../words";
import { inLanguage } from "../words/both";
import { Button } from "./fields";
import { IconButton } from "./icons";

export function LessonBar() {
  const open = lesson.value;
  if (!open) return null;
  const [before, after] = [neighbouringPage(-1), neighbouringPage(1)];
  const words = (open.leftStep === null ? "" : t.frame.aboutStep(open.leftStep)) + inLanguage(open.page);
  return (
    <section class="lesson" aria-label={t.frame.lessons}>
      <p class="grow" aria-live="polite">
        <strong>{inLanguage(open.title)}</strong> {open.holds ? words : t.frame.lessonChanged}
      </p>
      <div class="row">
        {!open.holds && <Button onClick={() => openLesson(open.id, open.number)}>{t.frame.restorePage}</Button>}
        <IconButton icon="left" label={t.frame.previousPage} disabled={!before} onClick={() => turnPage(-1)} />
        <span class="figures">{t.frame.pageOf(open.number + 1, open.pages.length)}</span>
        <IconButton icon="right" label={t.frame.nextPage} disabled={!after} onClick={() => turnPage(1)} />
        <IconButton icon="close" label={t.frame.leaveLesson} onClick={leaveLesson} />
      </div>
    </section>
  );
}
