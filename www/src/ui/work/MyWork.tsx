import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { wordFileFailure } from "../../state/notice";
import { decoded, loaded, openWork } from "../../state/opening";
import { dialog } from "../../state/overlays";
import { openPiece } from "../../state/returning";
import { requested } from "../../state/session";
import { piecesIn } from "../../state/work/holding";
import { answersIn } from "../../state/work/kinds";
import { deletePiece, duplicatePiece, nameOf, renamePiece, restorePiece } from "../../state/work/managing";
import { type Piece, pieceById, pieces, readPiece } from "../../state/work/store";
import { t } from "../../words";
import { language } from "../../words/language";
import { downloadWork } from "../download";
import { FilePicker } from "../FilePicker";
import { Button } from "../fields";
import { IconButton } from "../icons";
import { Thumbnail } from "./Thumbnail";
import { StorageWarning } from "./WorkLines";

const LONGEST_NAME = 80;
const LONGEST_EXCERPT = 120;

/** What tells it from the others of its kind, where its picture does not. */
function excerptOf(piece: Piece): string {
  const read = readPiece(piece);
  if (!read) return t.cannotOpen;
  if (piece.code) return t.linesOfCode(piece.code.trimEnd().split("\n").length);
  const { source, lab, options, practice } = read.scene;
  if (piece.kind === "exercise")
    return `${t.answersGiven(answersIn(practice.sheet))} · ${t.conventions[options.cutoff]}`;
  if (piece.kind === "tournament") return t.list(lab.entrants.map(({ agent }) => t.agents[agent]));
  const text = ["tree", "formula", "log"].includes(piece.kind) ? read.made : source;
  return text.startsWith("%") ? "" : text.slice(0, LONGEST_EXCERPT);
}

function NameField({ piece, onDone }: { piece: Piece; onDone: () => void }) {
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
    if (event.key === "Escape") field.value = nameOf(piece);
    field.closest("li")?.querySelector<HTMLElement>(".icon")?.focus();
  };
  const onBlur = ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) => {
    if (value !== nameOf(piece)) renamePiece(piece, value);
    onDone();
  };
  return (
    <div class="piece">
      <Thumbnail piece={piece} />
      <input
        ref={input}
        type="text"
        class="grow"
        aria-label={t.pieceName}
        maxLength={LONGEST_NAME}
        defaultValue={nameOf(piece)}
        data-own-undo
        onKeyDown={onKeyDown}
        onBlur={onBlur}
      />
    </div>
  );
}

function Row({ piece, isOnScreen, onDelete }: { piece: Piece; isOnScreen: boolean; onDelete: () => void }) {
  const [renaming, setRenaming] = useState(false);
  const time = new Date(piece.changed).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  const facts = [piece.name !== null && t.workKinds[piece.kind], time, isOnScreen && t.onScreen];
  const open = () => {
    dialog.value = null;
    openPiece(piece);
  };
  return (
    <li class="row">
      {renaming ? (
        <NameField piece={piece} onDone={() => setRenaming(false)} />
      ) : (
        <button type="button" class="piece" onClick={open}>
          <Thumbnail piece={piece} />
          <span class="grow">
            <strong>{nameOf(piece)}</strong>
            <code>{excerptOf(piece)}</code>
            <span class="aside">{facts.filter(Boolean).join(" · ")}</span>
          </span>
        </button>
      )}
      <div class="row quiet">
        <IconButton icon="rename" label={t.rename} onClick={() => setRenaming(true)} />
        <IconButton icon="duplicate" label={t.duplicate} onClick={() => duplicatePiece(piece)} />
        <IconButton icon="delete" label={t.deletePiece} onClick={onDelete} />
      </div>
    </li>
  );
}

/** It keeps the piece's place in the list, and takes the focus that its button had. */
function DeletedRow({ piece }: { piece: Piece }) {
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => row.current?.querySelector("button")?.focus(), []);
  return (
    <li class="row deleted" ref={row}>
      <p class="grow aside">{t.deleted(nameOf(piece))}</p>
      <Button onClick={() => restorePiece(piece)}>{t.undo}</Button>
    </li>
  );
}

export function MyWork() {
  const [deleted, setDeleted] = useState<Piece[]>([]);
  const [problem, setProblem] = useState<{ text: () => string } | null>(null);
  useEffect(
    () => () => {
      loaded.value = null;
    },
    [],
  );
  const onScreen = piecesIn(requested.value);
  const gone = deleted.filter(({ id }) => !pieceById(id));
  const listed = [...pieces.value, ...gone].sort((a, b) => b.changed - a.changed || a.id.localeCompare(b.id));
  const remove = (piece: Piece) => () => {
    setDeleted([...gone, piece]);
    deletePiece(piece);
  };
  // All of someone's work may be larger than any one file that Open takes.
  const load = async ([file]: File[]) => {
    setProblem(null);
    try {
      openWork(await decoded(file as File));
    } catch (error) {
      setProblem({ text: wordFileFailure(error) });
    }
  };
  return (
    <>
      <StorageWarning />
      {listed.length === 0 && <p>{t.noWork}</p>}
      <ul class="pieces">
        {listed.map((piece) =>
          gone.includes(piece) ? (
            <DeletedRow key={piece.id} piece={piece} />
          ) : (
            <Row key={piece.id} piece={piece} isOnScreen={onScreen.includes(piece)} onDelete={remove(piece)} />
          ),
        )}
      </ul>
      <div class="row wrap">
        {pieces.value.length > 0 && <Button onClick={downloadWork}>{t.saveWork}</Button>}
        <FilePicker label={t.loadWork} onPick={load} />
      </div>
      <p class={problem ? "problem" : "aside"} aria-live="polite">
        {problem?.text() ?? (loaded.value ? t.loadedWork(loaded.value.added, loaded.value.known) : t.workIsLocal)}
      </p>
    </>
  );
}
