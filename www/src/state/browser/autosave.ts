// The screen in web storage. That is small and slow, so a long text that a document has is left out, and the document named.

import { isLong, orRefusal, type Scene } from "../../engine";
import type { Detour, OpenDocuments, Screen, State } from "../core/state";
import { type Document, readDocument, textOf, type Updates, versionOf } from "../documents/document";
import { type DocumentKind, KINDS } from "../documents/kinds";
import { documentAt, edited, shownDocuments } from "../documents/open";
import { documentById, documents, isUnstored, saveDocuments } from "../documents/store";
import { isSection, longTextsIn, sceneFrom, sceneText, type Texts, textsOf, withTexts } from "../scene/sceneText";
import { type Area, setStored, stored, storedData } from "./storage";

type LeftOut = [field: keyof Texts, id: string][];

/** A screen as plain data. */
export interface PackedScreen {
  scene: string;
  leftOut?: LeftOut;
  open?: OpenDocuments;
  detour?: (Omit<Detour, "from"> & { from: PackedScreen }) | null;
}

/** These stand in for the texts that are left out, so that the rest can still be read as a scene. */
const BLANKS: Texts = { source: "[0]", log: "", tree: null, lesson: "" };

function textIn(document: Document | undefined, field: keyof Texts): string | null | undefined {
  const scene = document && readDocument(document);
  return scene && textsOf(scene)[field];
}

export function packed(screen: Screen): PackedScreen {
  const { scene, open, detour } = screen;
  const leftOut = longTextsIn(scene).flatMap(([field, text]): LeftOut => {
    const document = shownDocuments(screen).find((one) => !isUnstored(one.id) && textIn(one, field) === text);
    return document ? [[field, document.id]] : [];
  });
  const text = sceneText(
    withTexts(
      scene,
      leftOut.map(([field]) => [field, BLANKS[field]]),
    ),
  );
  const from = detour && packed(detour.from);
  return { scene: text, leftOut, open, detour: from && !isLong(from.scene) ? { ...detour, from } : null };
}

/** Undefined if the scene has no place for the document. */
function isShownBy(scene: Scene, document: Document | undefined): boolean | undefined {
  if (!document || KINDS[document.kind]?.isOffScreen?.(scene)) return undefined;
  return textOf(document) === KINDS[document.kind]?.text(scene);
}

/** It throws a refusal. A screen whose source was in a document that has since been deleted gives nothing. */
export function unpacked({ scene: json, leftOut = [], open = {}, detour }: PackedScreen): Screen | undefined {
  const scene = sceneFrom(json);
  const missing = leftOut.filter(([field]) => textsOf(scene)[field] === BLANKS[field]);
  const texts = missing.map(([field, id]): [keyof Texts, string | null] => [
    field,
    textIn(documentById(id), field) ?? BLANKS[field],
  ]);
  if (texts.some(([field, text]) => field === "source" && text === BLANKS.source)) return undefined;
  const from = detour && orRefusal(() => unpacked(detour.from))[0];
  const whole = withTexts(scene, texts);
  // The scene has a key of its own, which may have been written without the one that names its documents.
  const fitting = Object.entries(open).filter(([, version]) => isShownBy(whole, documentAt(version)) !== false);
  return { scene: whole, open: Object.fromEntries(fitting), detour: from ? { ...detour, from } : null };
}

/** What is stored beside the scene. */
interface SavedScreen extends Omit<PackedScreen, "scene"> {
  closed?: { id: string; screen: PackedScreen };
  /** The open documents that the database would not take. The next start makes them again from the scene. */
  unstored?: DocumentKind[];
}

export function autosave(state: State, areas: Area[]): void {
  const unstored = shownDocuments(state).flatMap(({ id, kind }) => (kind !== "code" && isUnstored(id) ? kind : []));
  const { scene, ...rest } = packed(state);
  const closed = state.closed && { id: state.closed.id, screen: packed(state.closed.screen) };
  for (const area of areas) {
    const ofThisTab = { unstored, closed: closed && !isLong(closed.screen.scene) ? closed : undefined };
    const beside: SavedScreen = area === "sessionStorage" ? { ...rest, ...ofThisTab } : rest;
    if (setStored("scene", scene, area)) setStored("screen", JSON.stringify(beside), area);
  }
}

/** Releases 1 and 2 did not store which versions were open, so their documents are found by their content, this once. */
function ofEarlierRelease(scene: string, area: Area): Screen | undefined {
  const screen = unpacked({
    scene,
    leftOut: (storedData("leftOut", area) as { pieces?: LeftOut } | undefined)?.pieces,
  });
  if (!screen) return undefined;
  const held = Object.values(storedData("held", area) ?? {}).flatMap((id) => documentById(id) ?? []);
  // Of two that fit, the one that release 2 held counts, and otherwise the latest.
  const fitting = documents.value.filter((one) => isShownBy(screen.scene, one)).reverse();
  const shown = [...fitting, ...held.filter((one) => isShownBy(screen.scene, one) !== false)];
  return { ...screen, open: Object.fromEntries(shown.map((one) => [one.kind, versionOf(one)])) };
}

/** Each tab keeps its own screen; a new tab takes up the latest. It throws a refusal. */
export function autosaved(): (Screen & Pick<State, "closed">) | undefined {
  const area = stored("scene", "sessionStorage") === null ? "localStorage" : "sessionStorage";
  const scene = stored("scene", area);
  if (!scene) return undefined;
  const saved = storedData("screen", area);
  const { closed, unstored = [], ...beside } = (isSection(saved) ? saved : {}) as SavedScreen;
  const screen = saved ? unpacked({ ...beside, scene }) : ofEarlierRelease(scene, area);
  const earlier = closed && orRefusal(() => unpacked(closed.screen))[0];
  if (!screen) return undefined;
  const updates: Updates = new Map();
  const whole = unstored.reduceRight((partial, kind) => edited(partial, kind, updates), screen);
  saveDocuments(updates);
  return { ...whole, closed: closed && earlier ? { id: closed.id, screen: earlier } : null };
}
