// Work that comes from outside this browser's store: a file, an embedded view, or an earlier release.

import { kindOf, orRefusal, readGrid, type Scene } from "../../engine";
import type { Change } from "../core/change";
import { same } from "../core/same";
import type { Screen } from "../core/state";
import { withDrafts } from "../scene/scenes";
import { sceneText } from "../scene/sceneText";
import { builtInMaze, kindOfWork, sourceOpened } from "../scene/sources";
import { type Document, textOf, versionOf } from "./document";
import { type DocumentKind, sceneOfDocument } from "./kinds";
import { documentsOf, newDocument } from "./store";

/** Whether importing one of them adds nothing to the other. */
export function isDuplicate(a: Document, b: Document): boolean {
  if (a.kind !== b.kind || !same([a.table, a.damaged], [b.table, b.damaged])) return false;
  const isAllSettings = a.kind === "tournament" || a.kind === "scene" || !textOf(a);
  return a.original === b.original && (isAllSettings ? a.scene === b.scene : textOf(a) === textOf(b));
}

/** The change that stores a document and opens it. The same file, brought twice, is stored once. */
export function imported(document: Document): Required<Pick<Change, "documents" | "open">> {
  const known = documentsOf(document.kind).find((own) => isDuplicate(own, document));
  return {
    documents: new Map(known ? [] : [[document.id, document]]),
    open: { [document.kind]: versionOf(known ?? document) },
  };
}

export const documentIn = (scene: Scene, kind: DocumentKind, name?: string): Document =>
  newDocument(kind, sceneText(sceneOfDocument(kind, scene)), name);

/** The change, with the work of these kinds in its scene stored as the user's. */
export function withImports(change: Change & { scene: Scene }, kinds: DocumentKind[], name?: string): Change {
  const kept = kinds.map((kind) => imported(documentIn(change.scene, kind, name)));
  const documents = new Map(kept.flatMap(({ documents }) => [...documents]));
  return { ...change, documents, open: Object.assign({}, change.open, ...kept.map(({ open }) => open)) };
}

/** A tree or a maze that someone brings along. A maze without its one Pacman opens where it can be mended. */
export function broughtSource(screen: Screen, source: string, name?: string): Change {
  const builtIn = builtInMaze(source);
  if (builtIn) return sourceOpened(screen, builtIn);
  const [opened, refusal] = orRefusal(() => sourceOpened(screen, source));
  // The course's tests are not the user's work.
  if (opened) return kindOf(source) === "test" ? opened : withImports(opened, [kindOfWork(source)], name);
  if (kindOf(source) !== "maze" || !["noPacman", "severalPacmen"].includes(refusal.cause.code)) throw refusal;
  const scene: Scene = {
    ...withDrafts(screen.scene, { maze: readGrid(source) }),
    mode: "explore",
    panel: "editor",
    lesson: null,
  };
  return withImports({ scene, addsToHistory: true }, ["maze"], name);
}
