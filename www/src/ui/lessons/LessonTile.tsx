// A lesson in a list, with a line and a picture.

import { type Lesson, picturedPage } from "../../state/lesson/lessons";
import { t } from "../../words";
import { Cover } from "./Cover";

export function LessonTile({
  lesson,
  onClick,
}: {
  lesson: Pick<Lesson, "title" | "description" | "pages">;
  onClick: () => void;
}) {
  const { title, description, pages } = lesson;
  const pictured = picturedPage(pages);
  return (
    <li>
      <button type="button" class="tile" onClick={onClick}>
        {pictured ? <Cover page={pictured} isSolved /> : <div class="cover" />}
        <strong>{title}</strong> <span>{description || t.lessons.pageCount(pages.length)}</span>
      </button>
    </li>
  );
}
