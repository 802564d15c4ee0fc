// A page's heading and words, which stand above its example.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { requested } from "../../state/core/state";
import { homeworkQuestions } from "../../state/homework/current";
import { lesson, type OpenLesson } from "../../state/lesson/current";
import { returnToLesson } from "../../state/lesson/leaving";
import type { Page } from "../../state/lesson/lessons";
import { profile } from "../../state/search/shown";
import { t } from "../../words";
import { wordRefusal } from "../../words/problems";
import { Button } from "../fields";
import { useFitting } from "./fitting";
import { Prose } from "./Prose";

export function PageProblem({ open: { page, bookmark } }: { open: OpenLesson }) {
  if (!page.problem) return null;
  return (
    <p role="alert" class="problem">
      {t.lessons.onPage(bookmark.page + 1, wordRefusal(page.problem))}
    </p>
  );
}

/** A list, a picture or several paragraphs would squeeze a tree from above. A typed tree has room at its side. */
function standsBeside({ words, scene }: Page): boolean {
  const [first] = words;
  const isOneParagraph = words.length <= 1 && (!first || (first.kind === "container" && first.tag === "paragraph"));
  const hasPicture = first?.kind === "container" && first.children.some(({ kind }) => kind === "picture");
  return (!isOneParagraph || hasPicture) && scene.mode === "explore" && !scene.panel && profile.value.writtenOut;
}

/** `settings` name the search, for a room that cannot see the chips. */
export function PageWords({ settings }: { settings: ComponentChildren }) {
  const open = lesson.value as OpenLesson;
  const { page, holds, leftStep } = open;
  const box = useRef<HTMLDivElement>(null);
  useFitting(box, holds && page);
  const place = homeworkQuestions.value.findIndex((question) => question.page === page);
  const title = place < 0 ? open.title : t.homework.question(place + 1);
  return (
    <section class={`lesson ${holds && standsBeside(page) ? "beside" : ""}`} aria-label={t.frame.tabs.lessons}>
      <div class="row wrap">
        <h2>{page.heading.length > 0 ? <Prose words={page.heading} /> : title}</h2>
        <p class="setting-words">{settings}</p>
      </div>
      <div class="prose" aria-live="polite" ref={box}>
        {holds && leftStep !== null && <p class="about-step">{t.lessons.aboutStep(leftStep)}</p>}
        {holds ? <Prose words={page.words} /> : <p class="changed">{t.lessons.changed}</p>}
        {holds && requested.value.practice.checked && <Prose words={page.explanation} />}
        {(!holds || open.isRewritten) && <Button onClick={returnToLesson}>{t.lessons.restorePage}</Button>}
        <PageProblem open={open} />
      </div>
    </section>
  );
}
