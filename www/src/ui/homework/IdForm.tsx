// The first screen of homework, which asks who is doing it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { embedded } from "../../state/browser/storage";
import { homework, homeworkQuestions, student } from "../../state/homework/current";
import { closeIdForm, idRefusal, startHomework } from "../../state/homework/doing";
import { lessonOrNull } from "../../state/lesson/lessons";
import { t } from "../../words";
import { wordRefusal } from "../../words/problems";
import { Button } from "../fields";

export function IdForm() {
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(student.value);
  // An embedded view must not pull its host's page down to itself.
  useLayoutEffect(() => void (embedded || field.current?.focus()), []);
  const [read, questions] = [homework.value && lessonOrNull(homework.value), homeworkQuestions.value];
  const points = questions.reduce((sum, { page }) => sum + page.points, 0);
  // This is no <form>, since a course site's frame may forbid submitting one.
  const start = startHomework.with(typed);
  return (
    <section class="id-form stack">
      <hgroup class="headline">
        <p>{t.homework.homework}</p>
        <h2>{read?.title}</h2>
        <p>{t.homework.size(questions.length, points)}</p>
      </hgroup>
      {read?.description && <p>{read.description}</p>}
      <div class="row ends wrap">
        <label class="field grow">
          <span>{t.homework.yourId}</span>
          <input
            ref={field}
            type="text"
            autocomplete="off"
            autocapitalize="none"
            autocorrect="off"
            spellcheck={false}
            enterkeyhint="go"
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && start()}
          />
        </label>
        <Button primary onClick={start}>
          {student.value ? t.homework.useId : t.homework.start}
        </Button>
        {student.value && <Button onClick={closeIdForm}>{t.frame.cancel}</Button>}
      </div>
      {idRefusal.value && (
        <p role="alert" class="problem">
          {wordRefusal(idRefusal.value)}
        </p>
      )}
      <p class="remark">{student.value ? t.homework.aboutChanging(student.value) : t.homework.aboutId}</p>
    </section>
  );
}
