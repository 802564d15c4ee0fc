// The panel beside the screen while a lesson is edited.

import { useEffect, useRef, useState } from "preact/hooks";
import { orRefusal } from "../../engine";
import { closeEditor, editedLesson } from "../../state/lesson/editing";
import { lessonAt } from "../../state/lesson/lessons";
import { t } from "../../words";
import { wordRefusal } from "../../words/problems";
import { downloadLesson } from "../download";
import { FileInput } from "../FilePicker";
import { Button, Tabs } from "../fields";
import { IconButton } from "../icons";
import { LessonText, type TextControls } from "./LessonText";
import { PageList } from "./PageList";

function Reminder() {
  return (
    <details class="reminder">
      <summary>{t.authoring.howToWrite}</summary>
      <table>
        <tbody>
          {t.authoring.syntax.map(([written, meaning]) => (
            <tr key={written}>
              <th>{written}</th>
              <td>{meaning}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <a href="docs/lessons.html" target="_blank" rel="noopener">
        {t.authoring.guide}
      </a>
    </details>
  );
}

/** A copy from a word processor holds a picture of its text too, and then the text is meant. */
function picturesIn(data: DataTransfer | null): File[] {
  const files = Array.from(data?.files ?? []).filter(({ type }) => type.startsWith("image/"));
  const text = data?.getData("text/plain").trim();
  return !text || /^\w+:\S+$/.test(text) || files.some(({ name }) => text.includes(name)) ? files : [];
}

export function LessonEditor() {
  const [view, setView] = useState<keyof typeof t.authoring.views>("text");
  const [text, picker] = [useRef<TextControls>(null), useRef<HTMLInputElement>(null)];
  const inText = (act: (controls: TextControls) => void) => {
    setView("text");
    requestAnimationFrame(() => text.current && act(text.current));
  };
  const addPictures = (files: File[]) => inText((controls) => controls.addPictures(files));
  useEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null) => {
      const files = picturesIn(data);
      if (files.length === 0 || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      event.stopPropagation();
      addPictures(files);
    };
    const early = { capture: true, signal: listening.signal };
    addEventListener("paste", (event) => take(event, event.clipboardData), early);
    addEventListener("drop", (event) => take(event, event.dataTransfer), early);
    return () => listening.abort();
  }, []);
  const bookmark = editedLesson.value;
  if (!bookmark) return null;
  const [lesson, refusal] = orRefusal(() => lessonAt(bookmark));
  const pages = lesson?.pages ?? [];
  return (
    <aside class="lesson-editor" aria-label={t.authoring.editor}>
      <div class="row">
        <Tabs
          label={t.authoring.editor}
          value={lesson ? view : "text"}
          choices={t.authoring.views}
          onChange={setView}
        />
        <div class="row quiet grow">
          <IconButton icon="picture" label={t.authoring.addPicture} onClick={() => picker.current?.click()} />
          <IconButton icon="download" label={t.authoring.download} onClick={() => downloadLesson(bookmark.text)} />
        </div>
        <Button onClick={closeEditor}>{t.authoring.done}</Button>
        <FileInput input={picker} onPick={addPictures} />
      </div>
      {lesson && view === "pages" ? (
        <PageList pages={pages} page={bookmark.page} />
      ) : (
        <LessonText bookmark={bookmark} pages={pages} controls={text} />
      )}
      {refusal && (
        <p role="alert" class="problem">
          {t.authoring.refused(wordRefusal(refusal))}
        </p>
      )}
      <ul class="problems" aria-label={t.authoring.problems}>
        {pages.map(
          ({ problem, lines }, page) =>
            problem && (
              <li key={page}>
                <button
                  type="button"
                  class="problem"
                  onClick={() => inText((controls) => controls.goToLine(problem.at?.line ?? lines[0]))}
                >
                  {t.lessons.onPage(page + 1, wordRefusal(problem))}
                </button>
              </li>
            ),
        )}
      </ul>
      <Reminder />
    </aside>
  );
}
