// The lessons in their groups, each with a line and a picture.

import { GROUPS, LECTURE } from "../../lessons/groups";
import { isInLesson } from "../../state/lesson/current";
import { isEditing } from "../../state/lesson/editing";
import { bookmarkOf, lessonAt } from "../../state/lesson/lessons";
import { openLesson } from "../../state/lesson/pages";
import { t } from "../../words";
import { OwnLessons } from "../authoring/OwnLessons";
import { LessonTile } from "./LessonTile";
import { Slide } from "./Slide";

export function Lessons() {
  if (isInLesson.value) return <Slide />;
  // The editor says why its text has no page to show.
  if (isEditing.value) return null;
  return (
    <>
      <OwnLessons />
      {Object.entries({ ...GROUPS, teaching: [LECTURE] }).map(([group, ids]) => (
        <section key={group} class="lesson-group" aria-label={t.lessons.groups[group]}>
          <h2>{t.lessons.groups[group]}</h2>
          <ol class="tiles">
            {ids.map((id) => (
              <LessonTile key={id} lesson={lessonAt(bookmarkOf({ id }))} onClick={openLesson.with({ id })} />
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}
