// Every document: in memory, in the database, and in step with the other tabs.

import { computed, signal } from "@preact/signals";
import { Database } from "./database";
import { type Document, isKnown, newId, repaired, type Updates } from "./document";
import type { DocumentKind } from "./kinds";

/** A browser that blocks storage may never answer. */
const PATIENCE_MILLISECONDS = 4000;

const byId = signal(new Map<string, Document>());

/** The latest first. */
export const allDocuments = computed(() => [...byId.value.values()].sort((a, b) => b.changed - a.changed));
export const documents = computed(() => allDocuments.value.filter(isKnown));
export const documentById = (id: string | undefined): Document | undefined => byId.value.get(id ?? "");
export const documentsOf = (kind: DocumentKind): Document[] => documents.value.filter((one) => one.kind === kind);

export function newDocument(kind: DocumentKind, scene: string, name: string | null = null): Document {
  const number = 1 + Math.max(0, ...documentsOf(kind).map(({ number }) => number));
  // It must be the latest of its kind, even within the same millisecond.
  const changed = Math.max(Date.now(), (documentsOf(kind)[0]?.changed ?? 0) + 1);
  return { id: newId(), kind, number, name, changed, scene };
}

/** Set while some work cannot be stored. */
export const storeFault = signal<{ isOutdated: boolean } | null>(null);

const unsaved: Updates = new Map();
export const isUnstored = (id: string): boolean => storeFault.value !== null && unsaved.has(id);

function remember(updates: Updates): void {
  const next = new Map(byId.peek());
  for (const [id, document] of updates) document ? next.set(id, document) : next.delete(id);
  byId.value = next;
}

let otherTabs: BroadcastChannel | undefined;
let messages = 0;
/** For each document, the number of the last message in which another tab wrote it. */
const lastMessage = new Map<string, number>();

export const messageCount = (): number => messages;
export const isWrittenElsewhere = (id: string, sinceMessage: number): boolean =>
  (lastMessage.get(id) ?? 0) > sinceMessage;

function receive(id: string, document: Document | null): void {
  lastMessage.set(id, ++messages);
  unsaved.delete(id);
  remember(new Map([[id, document]]));
}

/** What the database lacks is written again, and what it has gained is taken up. */
function reconcile(stored: Document[]): void {
  const storedAt = new Map(stored.map(({ id, changed }) => [id, changed]));
  for (const [id, own] of byId.peek()) if ((storedAt.get(id) ?? -1) < own.changed) unsaved.set(id, own);
  const gained = stored.filter(({ id, changed }) => !unsaved.has(id) && changed !== documentById(id)?.changed);
  for (const { id } of gained) lastMessage.set(id, ++messages);
  remember(new Map(gained.map((document) => [document.id, document])));
}

let connection: Promise<Database> | undefined;

function onClosed(isUpgraded: boolean): void {
  connection = undefined;
  if (isUpgraded) storeFault.value = { isOutdated: true };
  else flush();
}

async function connect(): Promise<Database> {
  const database = await Database.open(onClosed);
  reconcile(await database.readAll());
  return database;
}

/** A write that the quota refuses uses up room for a while, so the same record is not tried again at once. */
const RETRY_MILLISECONDS = 10_000;
let refusals = new WeakMap<Document, { error: unknown; at: number }>();

async function writeUnlessRefused(database: Database, id: string, document: Document | null): Promise<void> {
  const refusal = document && refusals.get(document);
  if (refusal && Date.now() - refusal.at < RETRY_MILLISECONDS) throw refusal.error;
  await database.write(id, document).catch((error) => {
    if (document && isNamed(error, "QuotaExceededError")) refusals.set(document, { error, at: Date.now() });
    throw error;
  });
  if (unsaved.get(id) === document) unsaved.delete(id);
}

const isNamed = (error: unknown, name: string): boolean => (error as Error | null)?.name === name;

/** Writes all that is unsaved, and gives the errors. */
async function writeUnsaved(): Promise<unknown[]> {
  connection ??= connect();
  const used = connection;
  const errors: unknown[] = [];
  const fail = (error: unknown) => void errors.push(error);
  const database = await used.catch(fail);
  // The latest go first.
  const writes = database ? [...unsaved].reverse().map((update) => writeUnlessRefused(database, ...update)) : [];
  await Promise.all(writes.map((write) => write.catch(fail)));
  // iOS closes a connection without a word, so any error but a full disk calls for a new one.
  if (connection === used && !errors.every((error) => isNamed(error, "QuotaExceededError"))) {
    database?.close();
    connection = undefined;
  }
  return errors;
}

/** Gives whether all is stored. What is not lasts as long as the tab, and is tried again with each save. */
export async function flush(): Promise<boolean> {
  let errors = await writeUnsaved();
  if (!connection) errors = await writeUnsaved();
  const isOutdated = errors.some((error) => isNamed(error, "VersionError"));
  storeFault.value = errors.length > 0 ? { isOutdated } : null;
  return errors.length === 0;
}

export async function openStore(): Promise<void> {
  otherTabs = new BroadcastChannel("prunelab.work");
  otherTabs.onmessage = ({ data: [id, record] }) => receive(id, record && repaired(id, record));
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, "silent"));
  if ((await Promise.race([flush(), patience])) === "silent") storeFault.value = { isOutdated: false };
}

let hasAskedToPersist = false;

export function saveDocuments(updates: Updates): void {
  if (updates.size === 0) return;
  // Otherwise the browser may evict the work when the disk fills up.
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
  // A deletion may make room.
  if ([...updates.values()].includes(null)) refusals = new WeakMap();
  remember(updates);
  for (const [id, document] of updates) {
    unsaved.set(id, document);
    otherTabs?.postMessage([id, document]);
  }
  flush();
}
