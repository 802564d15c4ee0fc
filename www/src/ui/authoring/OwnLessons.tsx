// The user's own lessons, and the way to a new one.

import { LECTURE } from "../../lessons/groups";
import { readDocument, textOf } from "../../state/documents/document";
import { nameOf, openWork, supersededLessons } from "../../state/documents/myWork";
import { documentsOf } from "../../state/documents/store";
import { newLesson } from "../../state/lesson/editing";
import { hasLeftLesson, returnToLesson } from "../../state/lesson/leaving";
import { openLesson } from "../../state/lesson/pages";
import { lessonIn } from "../../state/lesson/typedText";
import { t } from "../../words";
import { MarkAClass } from "../classroom/MarkAClass";
import { Button } from "../fields";
import { Icon } from "../icons";
import { LessonTile } from "../lessons/LessonTile";

export function OwnLessons() {
  return (
    <section class="lesson-group" aria-label={t.authoring.own}>
      <div class="row wrap">
        <h2 class="grow">{t.authoring.own}</h2>
        {hasLeftLesson.value && <Button onClick={returnToLesson}>{t.lessons.restorePage}</Button>}
        <Button plain onClick={openLesson.with({ id: LECTURE })}>
          {t.authoring.seeLecture}
        </Button>
        <MarkAClass />
      </div>
      <ol class="tiles">
        {documentsOf("lesson")
          .filter((document) => readDocument(document) && !supersededLessons.value.has(document))
          .map((document) => {
            const lesson = lessonIn(textOf(document)) ?? { description: t.authoring.needsMending, pages: [] };
            const named = { ...lesson, title: nameOf(document) };
            return <LessonTile key={document.id} lesson={named} onClick={openWork.with(document)} />;
          })}
        <li class="new-lesson">
          <button type="button" class="tile" onClick={() => newLesson()}>
            <div class="cover icon">
              <Icon name="plus" />
            </div>
            <strong>{t.authoring.newLesson}</strong> <span>{t.authoring.newLessonIs}</span>
          </button>
        </li>
      </ol>
    </section>
  );
}
