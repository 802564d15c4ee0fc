// The lessons in their groups, each with a line and a picture.

import { GROUPS, LECTURE } from "../../lessons/groups";
import { isInLesson } from "../../state/lesson/current";
import { bookmarkOf, type Lesson, lessonAt } from "../../state/lesson/lessons";
import { openLesson } from "../../state/lesson/pages";
import { t } from "../../words";
import { Cover } from "./Cover";
import { Slide } from "./Slide";

export function LessonTile({ lesson, onClick }: { lesson: Lesson; onClick: () => void }) {
  const { title, description, pages } = lesson;
  const pictured = pages.find(({ scene }) => scene.mode !== "lessons") ?? pages[0];
  return (
    <li>
      <button type="button" class="tile" onClick={onClick}>
        {pictured && <Cover page={pictured} isSolved />}
        <strong>{title}</strong> <span>{description || t.lessons.pageCount(pages.length)}</span>
      </button>
    </li>
  );
}

export function Lessons() {
  if (isInLesson.value) return <Slide />;
  return (
    <>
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
