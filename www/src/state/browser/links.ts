// A link holds a whole scene, deflated, in its fragment.

import { Inflate } from "fflate";
import { toUint8Array } from "js-base64";
import { checkSize, isRefusal, type Refusal, type Scene } from "../../engine";
import { deflated } from "../../engine/deflated";
import type { Screen } from "../core/state";
import { DOCUMENT_KINDS, type DocumentKind, sceneOfLesson } from "../documents/kinds";
import { shownDocuments } from "../documents/open";
import { withoutStudent } from "../lesson/lessons";
import { BEFORE_SEARCH, withoutAnswers, withoutAttempts } from "../scene/scenes";
import { sceneFrom, sceneText } from "../scene/sceneText";

const KEY = "#scene=";
/** Deflate packs at most about 1,000 to 1, so a piece this long cannot unpack far past the limit. */
const PIECE = 1024;

/** The address of such a page names its folder, and often the user. */
export const isOpenedFromFile = location.protocol === "file:";

export function pageAddress({ folder }: { folder: boolean }): string {
  const address = location.href.split(/[?#]/)[0] ?? "";
  return isOpenedFromFile && !folder ? address.slice(address.lastIndexOf("/") + 1) : address;
}

/** `packed` is a scene's text, deflated. */
export const linkWith = (address: string, packed: string): string => `${address}${KEY}${packed}`;

/** Names the kinds of work in a link that its opener made, in an embedded view, and that are to be stored as theirs. */
const KEEP = "keep";

/** Out of an embedded view, whose storage may be its own, with the work that was done there. */
export function linkToFullPage(screen: Screen): string {
  const { scene } = screen;
  const kinds = shownDocuments(screen).map(({ kind }) => kind);
  const address = pageAddress({ folder: true }) + (kinds.length > 0 ? `?${KEEP}=${kinds}` : "");
  const sent = shared(scene, { answers: true, log: scene.mode === "autograder", unreadText: true });
  return linkWith(address, deflated(sceneText(sent)));
}

/** Takes them out of the address, so that they apply to this link alone. */
export function takeKeptKinds(): DocumentKind[] {
  const url = new URL(location.href);
  const named = url.searchParams.get(KEEP)?.split(",") ?? [];
  url.searchParams.delete(KEEP);
  if (named.length > 0) history.replaceState(history.state, "", url.href);
  return DOCUMENT_KINDS.filter((kind) => kind !== "code" && named.includes(kind));
}

/** What a link leaves out unless it is asked for. */
interface Included {
  /** With how far practice has got. */
  answers: boolean;
  log: boolean;
  /** What is in the tree's or the formula's box and could not be read. It may be a traceback, pasted in the wrong place. */
  unreadText: boolean;
}

export const hasUnreadText = ({ drafts }: Scene): boolean => Boolean(drafts.tree || drafts.formula);

export function shared(scene: Scene, { answers, log, unreadText }: Included): Scene {
  if (scene.lesson?.homework) return sceneOfLesson(withoutStudent(scene.lesson));
  const { view, practice } = withoutAnswers(scene);
  const start = scene.mode === "practice" ? BEFORE_SEARCH : {};
  const blank = {
    view: { ...view, ...start },
    practice: { ...practice, asked: 0, right: 0 },
    ...withoutAttempts(scene),
  };
  const drafts = unreadText || !hasUnreadText(scene) ? scene.drafts : { ...scene.drafts, tree: null, formula: null };
  const lesson = scene.lesson && { ...scene.lesson, editing: false };
  return { ...scene, ...(answers ? {} : blank), log: log ? scene.log : "", drafts, lesson };
}

/** Practice that names no step starts at the first one, and not at the finished search. */
export function sceneToVisit(json: string): Scene {
  const scene = sceneFrom(json);
  const wouldShowAll = scene.mode === "practice" && scene.practice.task !== "solve" && scene.view.step === null;
  return wouldShowAll ? { ...scene, view: { ...scene.view, step: 0 } } : scene;
}

export const holdsScene = (link: string): boolean => link.includes(KEY);

export function sceneInLink(link: string): Scene {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((piece) => {
    size += piece.length;
    checkSize(size);
    pieces.push(piece);
  });
  try {
    const packed = toUint8Array(link.slice(link.indexOf(KEY) + KEY.length));
    for (let start = 0; start < packed.length; start += PIECE) {
      inflate.push(packed.subarray(start, start + PIECE), start + PIECE >= packed.length);
    }
  } catch (error) {
    if (isRefusal(error)) throw error;
    const message = "the link is damaged; it may have been cut short";
    throw { cause: { code: "damagedScene", detail: "link" }, at: null, message } satisfies Refusal;
  }
  const decoder = new TextDecoder();
  return sceneToVisit(pieces.map((piece) => decoder.decode(piece, { stream: true })).join(""));
}
