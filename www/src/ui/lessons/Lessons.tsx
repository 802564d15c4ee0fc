// The lessons in their groups, each with a line and a picture.

import { LESSONS, openLesson } from "../../state/scene/lessons";
import { t } from "../../words";
import { inLanguage } from "../../words/both";
import { Cover } from "./Cover";

export function Lessons() {
  return (
    <>
      {Object.entries(t.lessons.groups).map(([group, heading]) => (
        <section key={group} class="lesson-group" aria-label={heading}>
          <h2>{heading}</h2>
          <ol>
            {LESSONS.filter((lesson) => lesson.group === group).map((lesson) => (
              <li key={lesson.id}>
                <button type="button" class="tile" onClick={openLesson.with(lesson.id, 0)}>
                  <Cover lesson={lesson} />
                  <strong>{inLanguage(lesson.title)}</strong> <span>{inLanguage(lesson.summary)}</span>
                </button>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}
