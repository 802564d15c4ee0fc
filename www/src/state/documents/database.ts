// The connection to IndexedDB, which the browser may close at any time.

import { type IDBPDatabase, openDB } from "idb";
import { type Document, repaired } from "./document";

const STORE = "work";

export class Database {
  private constructor(private readonly connection: IDBPDatabase) {}

  /** `onClosed` is told whether a later release in another tab is upgrading the database. */
  static async open(onClosed: (isUpgraded: boolean) => void): Promise<Database> {
    const connection = await openDB("prunelab", 1, {
      upgrade: (created) => created.createObjectStore(STORE),
      blocking(_, version) {
        connection.close();
        onClosed(version !== null);
      },
      terminated: () => onClosed(false),
    });
    return new Database(connection);
  }

  /** Each record is read by itself. One that the browser cannot read is left as it is, and hides no other. */
  async readAll(): Promise<Document[]> {
    const read = async (key: IDBValidKey) => [repaired(String(key), await this.connection.get(STORE, key))];
    const readOrSkip = (key: IDBValidKey) => read(key).catch(() => read(key).catch(() => []));
    const found = await Promise.all((await this.connection.getAllKeys(STORE)).map(readOrSkip));
    // This throws if it was the connection that failed.
    await this.connection.count(STORE);
    return found.flat();
  }

  /** Each record has a transaction of its own, so that one that is too large stops no other. */
  async write(id: string, document: Document | null): Promise<void> {
    const transaction = this.connection.transaction(STORE, "readwrite");
    const request = async () => (document ? transaction.store.put(document, id) : transaction.store.delete(id));
    // Committed at once, it outlives a tab that closes.
    const commit = async () => transaction.commit();
    await Promise.all([transaction.done, request(), commit()]);
  }

  close(): void {
    this.connection.close();
  }
}
