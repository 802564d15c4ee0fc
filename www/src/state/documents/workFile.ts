// All of someone's work as one file.

import { signal } from "@preact/signals";
import type { Refusal } from "../../engine";
import { t } from "../../words";
import type { Change } from "../core/change";
import { action } from "../core/dispatch";
import { type Notice, wordFailure } from "../core/notice";
import { dialog } from "../core/overlays";
import { isSection } from "../scene/sceneText";
import { type Document, isKnown, newId, readDocument, repaired, type Updates } from "./document";
import { isDuplicate } from "./importing";
import { allDocuments } from "./store";

const VERSION = 1;

export const WORK_FILE = "my-work.prunelab.json";

/** A scene that is no JSON any more is kept as the text that it is. */
function entryOf(document: Document): object {
  try {
    return { ...document, scene: JSON.parse(document.scene) };
  } catch {
    return document;
  }
}

export const workText = (documents = allDocuments.value): string =>
  JSON.stringify({ prunelabWork: VERSION, pieces: documents.map(entryOf) }, null, 1);

export const isWorkText = (text: string): boolean => /"prunelabWork"\s*:/.test(text) && /^\s*\{/.test(text);

const refusal = (cause: Refusal["cause"], message: string): Refusal => ({ cause, at: null, message });

function documentOf(entry: unknown): Document {
  if (!isSection(entry)) return repaired(newId(), entry);
  const scene = isSection(entry.scene) ? JSON.stringify(entry.scene) : entry.scene;
  return repaired(typeof entry.id === "string" && entry.id ? entry.id : newId(), { ...entry, scene });
}

function documentsInFile(text: string): Document[] {
  let version: number;
  try {
    const file = JSON.parse(text);
    version = file.prunelabWork;
    if (!(version > VERSION)) return file.pieces.map(documentOf);
  } catch {
    const message = "this is not a whole file of saved work; it may have been cut short";
    throw refusal({ code: "damagedScene", detail: "work" }, message);
  }
  throw refusal({ code: "newerScene", version, unknown: null }, "this work was saved by a newer prunelab");
}

/** What came of the last file that was loaded. */
export const loadResult = signal<Notice | null>(null);

/** Adds the file's documents, and replaces none: one that has changed since is then there twice. */
export function workLoaded(text: string): Change {
  const found = documentsInFile(text);
  const all = [...allDocuments.value];
  const added = found.filter((one) => !all.some((own) => own.name === one.name && isDuplicate(own, one)));
  const documents: Updates = new Map();
  for (const document of added) {
    const numbers = all.filter(({ kind }) => kind === document.kind).map(({ number }) => number);
    const number = numbers.includes(document.number) ? Math.max(...numbers) + 1 : document.number;
    const id = all.some(({ id }) => id === document.id) ? newId() : document.id;
    documents.set(id, { ...document, id, number });
    all.push({ ...document, id, number });
  }
  const damaged = added.filter((document) => isKnown(document) && !readDocument(document)).length;
  const after = () => {
    loadResult.value = { text: () => t.work.loadedWork(added.length, found.length - added.length, damaged) };
    dialog.value = "myWork";
  };
  return added.length > 0 ? { documents, after } : { after };
}

export const loadWork = action(
  {
    undo: "step",
    whilePending: true,
    onRefusal(refusal) {
      loadResult.value = { text: wordFailure(refusal), error: true };
    },
  },
  (_, text: string) => workLoaded(text),
);
