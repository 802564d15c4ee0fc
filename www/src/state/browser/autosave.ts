// The screen in web storage. That is small and slow, so a long text that a document has is left out, and the document named.

import { isLong, orRefusal } from "../../engine";
import type { Detour, OpenDocuments, Screen, State } from "../core/state";
import type { Document } from "../documents/document";
import { readDocument } from "../documents/document";
import { shownDocuments } from "../documents/open";
import { documentById, storeFault } from "../documents/store";
import type { Texts } from "../scene/sceneText";
import { longTextsIn, sceneFrom, sceneText, textsOf, withTexts } from "../scene/sceneText";
import type { Area } from "./storage";
import { store, stored, storedData } from "./storage";

type LeftOut = [field: keyof Texts, id: string][];

/** A screen as plain data. */
export interface PackedScreen {
  scene: string;
  leftOut?: LeftOut;
  open?: OpenDocuments;
  detour?: (Omit<Detour, "from"> & { from: PackedScreen }) | null;
}

/** With these, the rest is still a scene. */
const BLANKS: Texts = { source: "[0]", log: "", tree: null };

function textIn(document: Document | undefined, field: keyof Texts): string | null | undefined {
  const scene = document && readDocument(document);
  return scene && textsOf(scene)[field];
}

export function packed(screen: Screen): PackedScreen {
  const { scene, open, detour } = screen;
  const isStored = ({ id }: Document) => !storeFault.value?.ids.includes(id);
  const leftOut = longTextsIn(scene).flatMap(([field, text]): LeftOut => {
    const document = shownDocuments(screen).find((one) => isStored(one) && textIn(one, field) === text);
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
  return { scene: withTexts(scene, texts), open, detour: from ? { ...detour, from } : null };
}

/** What is stored beside the scene. */
interface Beside extends Omit<PackedScreen, "scene"> {
  closed?: { id: string; screen: PackedScreen };
}

export function autosave(state: State, areas: Area[]): void {
  const { scene, ...rest } = packed(state);
  const closed = state.closed && { id: state.closed.id, screen: packed(state.closed.screen) };
  for (const area of areas) {
    const hasClosed = closed && area === "sessionStorage" && !isLong(closed.screen.scene);
    const beside: Beside = hasClosed ? { ...rest, closed } : rest;
    if (store("scene", scene, area)) store("screen", JSON.stringify(beside), area);
  }
}

/** Each tab keeps its own screen; a new tab takes up the latest. It throws a refusal. */
export function autosaved(): (Screen & Pick<State, "closed">) | undefined {
  const area = stored("scene", "sessionStorage") === null ? "localStorage" : "sessionStorage";
  const scene = stored("scene", area);
  // Release 2 stored no more than what it had left out.
  const ofRelease2 = () => ({ leftOut: (storedData("leftOut", area) as { pieces?: LeftOut } | undefined)?.pieces });
  const { closed, ...beside }: Beside = (storedData("screen", area) as Beside | undefined) ?? ofRelease2();
  const screen = scene ? unpacked({ ...beside, scene }) : undefined;
  const earlier = closed && orRefusal(() => unpacked(closed.screen))[0];
  return screen && { ...screen, closed: closed && earlier ? { id: closed.id, screen: earlier } : null };
}
