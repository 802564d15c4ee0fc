// A page of words alone.

import { useRef } from "preact/hooks";
import { lesson, type OpenLesson } from "../../state/lesson/current";
import { stage } from "../../state/quiz/current";
import { t } from "../../words";
import { Answer } from "../quiz/Answer";
import { Choices } from "../quiz/Choices";
import { LessonTools } from "../Toolbar";
import { useFitting } from "./fitting";
import { PageProblem } from "./PageWords";
import { Prose } from "./Prose";

export function Slide() {
  const open = lesson.value as OpenLesson;
  const { page } = open;
  const box = useRef<HTMLDivElement>(null);
  useFitting(box, stage.value === "revealed" ? page.explanation : page);
  return (
    <section class={`slide current ${page.isTitlePage ? "title-page" : ""}`} aria-label={t.frame.tabs.lessons}>
      <div class="toolbar">
        <LessonTools />
      </div>
      <div class="prose" aria-live="polite" ref={box}>
        {page.heading.length > 0 && (
          <h2>
            <Prose words={page.heading} />
          </h2>
        )}
        <Prose words={page.words} />
        <Choices />
        {stage.value && <Answer />}
        <PageProblem open={open} />
      </div>
    </section>
  );
}
