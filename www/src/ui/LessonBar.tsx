import { leaveLesson, lesson, neighbouringPage, openLesson, turnPage } from "../state/scene/lessons";
import { t } from "../words";
import { inLanguage } from "../words/both";
import { Button } from "./fields";
import { IconButton } from "./icons";

export function LessonBar() {
  const open = lesson.value;
  if (!open) return null;
  const [before, after] = [neighbouringPage(-1), neighbouringPage(1)];
  const words = (open.leftStep === null ? "" : t.aboutStep(open.leftStep)) + inLanguage(open.page);
  return (
    <section class="lesson" aria-label={t.lessons}>
      <p class="grow" aria-live="polite">
        <strong>{inLanguage(open.title)}</strong> {open.holds ? words : t.lessonChanged}
      </p>
      <div class="row">
        {!open.holds && <Button onClick={() => openLesson(open.id, open.number)}>{t.restorePage}</Button>}
        <IconButton icon="left" label={t.previousPage} disabled={!before} onClick={() => turnPage(-1)} />
        <span class="figures">{t.pageOf(open.number + 1, open.pages.length)}</span>
        <IconButton icon="right" label={t.nextPage} disabled={!after} onClick={() => turnPage(1)} />
        <IconButton icon="close" label={t.leaveLesson} onClick={leaveLesson} />
      </div>
    </section>
  );
}
