// Which documents a screen has open, and writing to them.
//
// A screen names the version that it opened or last wrote. So a tab that has fallen behind another, or an earlier
// screen that is returned to, can never write over a later version: an edit there makes a new document.

import type { Scene } from "../../engine";
import type { OpenDocuments, Screen, Version } from "../core/state";
import { differsOnlyInView, exerciseOf, hasAnswers, showsCode } from "../scene/scenes";
import { sceneText } from "../scene/sceneText";
import { type Document, editedNow, readDocument, type Updates, versionOf } from "./document";
import { DOCUMENT_KINDS, type DocumentKind, isInFront, KINDS, sceneOfDocument } from "./kinds";
import { documentById, documentsOf, newDocument, saveDocuments } from "./store";

export function documentAt(version: Version | undefined): Document | undefined {
  const document = documentById(version?.id);
  return document?.changed === version?.changed ? document : undefined;
}

/** The document whose content is on screen. */
export function openDocument({ scene, open }: Screen, kind: DocumentKind): Document | undefined {
  // The editor shows the document itself, and so always its latest version.
  if (kind === "code") return documentById(open.code?.id);
  const document = documentAt(open[kind]);
  return document && !KINDS[kind].isOffScreen?.(scene) ? document : undefined;
}

export const shownDocuments = (screen: Screen): Document[] =>
  DOCUMENT_KINDS.flatMap((kind) => ((kind !== "code" || showsCode(screen.scene)) && openDocument(screen, kind)) || []);

/** The documents that stay open when one scene replaces another. */
export function stillOpen(
  open: OpenDocuments,
  from: Scene,
  to: Scene,
  { edits = [], isVisit = false }: { edits?: DocumentKind[]; isVisit?: boolean } = {},
): OpenDocuments {
  if (!isVisit && differsOnlyInView(from, to)) return open;
  const stays = (kind: DocumentKind) => {
    const { text, isOffScreen } = KINDS[kind];
    if (isOffScreen?.(to)) return true;
    return !isVisit && !isOffScreen?.(from) && (edits.includes(kind) || text(from) === text(to));
  };
  return Object.fromEntries(
    DOCUMENT_KINDS.filter((kind) => open[kind] && stays(kind)).map((kind) => [kind, open[kind]]),
  );
}

/** Adds the scene's work of one kind to `updates`. A document that is left empty goes, unless its owner has named it. */
export function edited(screen: Screen, kind: DocumentKind, updates: Updates): Screen {
  const old = documentAt(screen.open[kind]);
  const isEmpty = kind === "exercise" ? !hasAnswers(screen.scene) : KINDS[kind].text(screen.scene).trim() === "";
  const scene = sceneText(sceneOfDocument(kind, screen.scene));
  const document = isEmpty && !old?.name ? null : old ? editedNow({ ...old, scene }) : newDocument(kind, scene);
  const id = (document ?? old)?.id;
  if (id) updates.set(id, document);
  return { ...screen, open: { ...screen.open, [kind]: document ? versionOf(document) : undefined } };
}

/** The open documents take up the screen's settings, unless those are a replay's or a finding's. */
export function saveSettings(screen: Screen): void {
  if (screen.detour && screen.detour.kind !== "example") return;
  const updates: Updates = new Map();
  for (const document of shownDocuments(screen).filter(({ kind }) => !["scene", "code", "lesson"].includes(kind))) {
    const scene = sceneText(sceneOfDocument(document.kind, screen.scene));
    if (scene !== document.scene) updates.set(document.id, { ...document, scene });
  }
  saveDocuments(updates);
}

/** Of a scene's documents, the one that was being worked on. */
export const foremost = (shown: Document[], scene: Scene): Document | undefined =>
  shown.toSorted((a, b) => +isInFront(b.kind, scene) - +isInFront(a.kind, scene) || b.changed - a.changed)[0];

/** Of the documents that were `shown`, the one whose leaving the user should hear of. */
export function closedDocument(
  shown: Document[],
  before: Screen,
  after: Screen,
  isOpening = false,
): Document | undefined {
  // Answers go when their tree is edited, from whichever tab.
  const isMissed = ({ kind }: Document) => isOpening || kind === "exercise" || isInFront(kind, after.scene);
  const staying = shownDocuments(after).map(({ id }) => id);
  const gone = shown.filter((one) => documentById(one.id) && !staying.includes(one.id) && isMissed(one));
  return foremost(gone, before.scene);
}

export function latestAnswersTo(scene: Scene): Document | undefined {
  const exercise = exerciseOf(scene);
  return documentsOf("exercise").find((document) => {
    const saved = readDocument(document);
    return saved && exerciseOf(saved) === exercise;
  });
}
