// Every piece of work: in memory, in IndexedDB, and in step with the other tabs.
import { computed, signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { orRefusal, type Scene } from "../../engine";
import { sceneFrom } from "../sceneText";
import { KINDS, type WorkKind } from "./kinds";

/** As it is stored, so a later release must be able to read it. */
export interface Piece {
  id: string;
  kind: WorkKind;
  /** Until it is given a name, it goes by its kind and this number. */
  number: number;
  name: string | null;
  /** Milliseconds since 1970. */
  changed: number;
  /** The text of the scene that it opens as. */
  scene: string;
  /** The text of a piece of code. */
  code?: string;
  /** In base64, the file that the code came from, if its encoding or line endings are not told by the text. */
  original?: string;
}

/** A piece's new record, or null once it is deleted. */
type Update = [id: string, piece: Piece | null];

const STORE = "work";
/** A browser that blocks storage may never answer. */
const PATIENCE_MILLISECONDS = 4000;

/** The latest first. */
export const allPieces = signal<Piece[]>([]);
/** A later release may store other kinds. They are kept, but not listed. */
export const isKnown = ({ kind }: Piece): boolean => Object.hasOwn(KINDS, kind);
export const pieces = computed(() => allPieces.value.filter(isKnown));
export const storeFails = signal(false);

let database: IDBPDatabase | undefined;
let otherTabs: BroadcastChannel | undefined;
const fromOtherTabs = new WeakSet<Piece>();
const unsaved = new Map<string, Piece | null>();

function arrange(list: Piece[]): void {
  allPieces.value = list.sort((a, b) => b.changed - a.changed);
}

function apply([id, piece]: Update): void {
  const others = allPieces.value.filter((other) => other.id !== id);
  arrange(piece ? [piece, ...others] : others);
}

async function load(): Promise<void> {
  const opened = await openDB("prunelab", 1, { upgrade: (database) => database.createObjectStore(STORE) });
  otherTabs = new BroadcastChannel("prunelab.work");
  otherTabs.onmessage = ({ data: [id, piece] }: MessageEvent<Update>) => {
    if (piece) fromOtherTabs.add(piece);
    apply([id, piece]);
  };
  const stored: Piece[] = await opened.getAll(STORE);
  // What was made while a slow browser kept us waiting is still unsaved.
  arrange([...allPieces.value, ...stored.filter(({ id }) => !pieceById(id))]);
  database = opened;
  await save();
}

export async function openStore(): Promise<void> {
  await Promise.race([load().catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS))]);
  storeFails.value = !database;
}

/** Writes all that is unsaved, what failed before too. Gives whether that worked. */
async function save(): Promise<boolean> {
  const updates = [...unsaved];
  try {
    if (!database) throw new DOMException("The database is not open", "InvalidStateError");
    const transaction = database.transaction(STORE, "readwrite");
    const { store, done } = transaction;
    const write = async ([id, piece]: Update) => (piece ? store.put(piece, id) : store.delete(id));
    // Committed at once, it outlives a tab that closes.
    const commit = async () => transaction.commit();
    await Promise.all([done, ...updates.map(write), commit()]);
    for (const [id, piece] of updates) if (unsaved.get(id) === piece) unsaved.delete(id);
    storeFails.value = false;
  } catch {
    storeFails.value = true;
  }
  return !storeFails.value;
}

let nextSave: Promise<boolean> | undefined;

/** One transaction for all that an action saves. It starts as the action ends, before the tab can close. */
function saveSoon(): Promise<boolean> {
  nextSave ??= Promise.resolve().then(() => {
    nextSave = undefined;
    return save();
  });
  return nextSave;
}

/** Gives whether it was stored. If not, it lasts as long as the tab. */
export function savePiece(id: string, piece: Piece | null): Promise<boolean> {
  apply([id, piece]);
  otherTabs?.postMessage([id, piece] satisfies Update);
  unsaved.set(id, piece);
  return saveSoon();
}

export const pieceById = (id: string | undefined): Piece | undefined =>
  allPieces.value.find((piece) => piece.id === id);

export const isFromAnotherTab = (piece: Piece | undefined): boolean => piece !== undefined && fromOtherTabs.has(piece);

export const piecesOf = (kind: WorkKind): Piece[] => pieces.value.filter((piece) => piece.kind === kind);

export function newPiece(kind: WorkKind, scene: string, name: string | null = null): Piece {
  const number = 1 + Math.max(0, ...piecesOf(kind).map(({ number }) => number));
  // `randomUUID` is missing on plain http.
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  return { id, kind, number, name, changed: Date.now(), scene };
}

const readings = new WeakMap<Piece, { scene: Scene; made: string } | null>();

/** Null for a piece whose scene is damaged, or needs a later release. */
export function readPiece(piece: Piece): { scene: Scene; made: string } | null {
  if (!readings.has(piece)) {
    const [scene] = orRefusal(() => sceneFrom(piece.scene));
    readings.set(piece, scene && { scene, made: piece.code ?? KINDS[piece.kind].made(scene) });
  }
  return readings.get(piece) ?? null;
}
