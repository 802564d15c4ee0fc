import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { decoded } from "../../state/browser/files";
import { wordFileFailure } from "../../state/core/notice";
import { dialog } from "../../state/core/overlays";
import { state } from "../../state/core/state";
import { type Document, readDocument, textOf } from "../../state/documents/document";
import {
  deleteDocument,
  duplicateDocument,
  lessonOf,
  nameOf,
  openWork,
  renameDocument,
  restoreDocument,
  supersededLessons,
} from "../../state/documents/myWork";
import { shownDocuments } from "../../state/documents/open";
import { documentById, documents, isUnstored } from "../../state/documents/store";
import { loadResult, loadWork } from "../../state/documents/workFile";
import { isBegun, questionsIn } from "../../state/homework/current";
import { bookmarkIn } from "../../state/lesson/answers";
import { answersIn } from "../../state/scene/scenes";
import { t } from "../../words";
import { language } from "../../words/language";
import { downloadLesson, downloadWork } from "../download";
import { FilePicker } from "../FilePicker";
import { Button } from "../fields";
import { IconButton } from "../icons";
import { Thumbnail } from "./Thumbnail";
import { StorageWarning } from "./WorkLines";

const LONGEST_NAME = 80;
const LONGEST_EXCERPT = 120;

/** What tells it from the others of its kind, where its picture does not. */
function excerptOf(document: Document): string {
  const scene = readDocument(document);
  if (!scene) return "";
  if (document.code) return t.code.linesOfCode(document.code.trimEnd().split("\n").length);
  if (document.kind === "answers") return t.lessons.answered(bookmarkIn(document)?.attempts.length ?? 0);
  if (document.kind === "homework" && scene.lesson)
    return t.lessons.answered(questionsIn(scene.lesson).filter(isBegun).length);
  if (document.kind === "lesson") {
    const lesson = lessonOf(document);
    return lesson ? t.lessons.pageCount(lesson.pages.length) : t.authoring.needsMending;
  }
  const { source, lab, options, practice } = scene;
  if (document.kind === "exercise")
    return `${t.work.answersGiven(answersIn(practice.sheet))} · ${t.frame.conventions[options.cutoff]}`;
  if (document.kind === "game") return scene.moves.slice(0, LONGEST_EXCERPT);
  if (document.kind === "tournament") return t.search.list(lab.entrants.map(({ agent }) => t.frame.agents[agent]));
  const text = ["tree", "formula", "log"].includes(document.kind) ? textOf(document) : source;
  return text.startsWith("%") ? "" : text.slice(0, LONGEST_EXCERPT);
}

function NameField({ document, onDone }: { document: Document; onDone: () => void }) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    // Escape would close the dialog.
    event.preventDefault();
    const field = input.current as HTMLInputElement;
    if (event.key === "Escape") field.value = nameOf(document);
    field.closest("li")?.querySelector<HTMLElement>(".icon")?.focus();
  };
  const onBlur = ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) => {
    if (value !== nameOf(document)) renameDocument(document.id, value);
    onDone();
  };
  return (
    <div class="document">
      <Thumbnail document={document} />
      <input
        ref={input}
        type="text"
        class="grow"
        aria-label={t.work.documentName}
        maxLength={LONGEST_NAME}
        defaultValue={nameOf(document)}
        data-own-undo
        onKeyDown={onKeyDown}
        onBlur={onBlur}
      />
    </div>
  );
}

function Row({ document, isOnScreen, onDelete }: { document: Document; isOnScreen: boolean; onDelete: () => void }) {
  const [renaming, setRenaming] = useState(false);
  const time = new Date(document.changed).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  const kind = (document.name !== null || lessonOf(document)) && t.work.documentKinds[document.kind];
  const facts = [
    supersededLessons.value.has(document) ? t.authoring.superseded : kind,
    document.changed > 0 && time,
    isOnScreen && t.work.onScreen,
    isUnstored(document.id) && t.work.notStored,
  ];
  const open = () => {
    dialog.value = null;
    openWork(document);
  };
  return (
    <li class="row">
      {renaming ? (
        <NameField document={document} onDone={() => setRenaming(false)} />
      ) : (
        <button type="button" class="document" onClick={open}>
          <Thumbnail document={document} />
          <span class="grow">
            <strong>{nameOf(document)}</strong>
            {readDocument(document) ? <code>{excerptOf(document)}</code> : <em class="problem">{t.work.cannotOpen}</em>}
            <span class="aside">{facts.filter(Boolean).join(" · ")}</span>
          </span>
        </button>
      )}
      <div class="row quiet">
        {document.kind === "lesson" && readDocument(document) && (
          <IconButton
            icon="download"
            label={t.authoring.download}
            onClick={() => downloadLesson(textOf(document), nameOf(document))}
          />
        )}
        <IconButton icon="rename" label={t.work.rename} onClick={() => setRenaming(true)} />
        {readDocument(document) ? (
          <IconButton icon="duplicate" label={t.work.duplicate} onClick={() => duplicateDocument(document)} />
        ) : (
          <IconButton icon="download" label={t.work.downloadDocument} onClick={() => downloadWork([document])} />
        )}
        <IconButton icon="delete" label={t.work.deleteDocument} onClick={onDelete} />
      </div>
    </li>
  );
}

/** It keeps the document's place in the list, and takes the focus that its button had. */
function DeletedRow({ document }: { document: Document }) {
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => row.current?.querySelector("button")?.focus(), []);
  return (
    <li class="row deleted" ref={row}>
      <p class="grow aside">{t.work.deleted(nameOf(document))}</p>
      <Button onClick={() => restoreDocument(document)}>{t.frame.undo}</Button>
    </li>
  );
}

export function MyWork() {
  const [deleted, setDeleted] = useState<Document[]>([]);
  useEffect(
    () => () => {
      loadResult.value = null;
    },
    [],
  );
  const onScreen = shownDocuments(state.value);
  const gone = deleted.filter(({ id }) => !documentById(id));
  const listed = [...documents.value, ...gone].sort((a, b) => b.changed - a.changed || a.id.localeCompare(b.id));
  const remove = (document: Document) => () => {
    setDeleted([...gone, document]);
    deleteDocument(document.id);
  };
  // All of someone's work may be larger than any one file that Open takes.
  const load = ([file]: File[]) =>
    decoded(file as File).then(loadWork, (error) => {
      loadResult.value = { text: wordFileFailure(error), error: true };
    });
  return (
    <>
      <StorageWarning />
      {listed.length === 0 && <p>{t.work.noWork}</p>}
      <ul class="documents">
        {listed.map((document) =>
          gone.includes(document) ? (
            <DeletedRow key={document.id} document={document} />
          ) : (
            <Row
              key={document.id}
              document={document}
              isOnScreen={onScreen.includes(document)}
              onDelete={remove(document)}
            />
          ),
        )}
      </ul>
      <div class="row wrap">
        {documents.value.length > 0 && <Button onClick={downloadWork}>{t.work.saveWork}</Button>}
        <FilePicker label={t.work.loadWork} onPick={load} />
      </div>
      <p class={loadResult.value?.error ? "problem" : "aside"} aria-live="polite">
        {loadResult.value?.text() ?? t.work.workIsLocal}
      </p>
    </>
  );
}
