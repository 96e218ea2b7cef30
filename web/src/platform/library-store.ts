import { causeOf, type Event, type KeyRange, type StoreEntry, type Transaction } from "../core";
import { Database } from "./database";

/** An old file is removed once its games are in here, so they must have reached the disk. */
const database = new Database("gomoku-library", "entries", "strict");

/** Safari closes a background tab's database, so a failure gets one more try on a new one. */
export async function transact(transaction: Transaction): Promise<Event> {
  const { id, deletes, puts } = transaction;
  const mode = deletes.length + puts.length > 0 ? "readwrite" : "readonly";
  const attempt = (): Promise<StoreEntry[]> =>
    database.run(mode, (store) => begin(transaction, store));
  const retry = (error: unknown): Promise<StoreEntry[]> =>
    mode === "readonly" && isLost(error) ? readSingly(transaction) : attempt();
  try {
    return { kind: "Transacted", id, entries: await attempt().catch(retry) };
  } catch (error) {
    return { kind: "TransactionFailed", id, cause: causeOf(error) };
  }
}

/** Chromium keeps a large value in a file of its own, and says so if that is gone for good. */
function isLost(error: unknown): boolean {
  return error instanceof DOMException && error.name === "NotReadableError";
}

/** A value that is lost reads as empty, and costs no other. */
async function readSingly({ reads, limit }: Transaction): Promise<StoreEntry[]> {
  const entries: StoreEntry[] = [];
  for (const range of reads) {
    for (const key of await ask((store) => store.getAllKeys(bound(range), limit))) {
      const value = await ask<unknown>((store) => store.get(key)).catch((error: unknown) => {
        if (!isLost(error)) throw error;
      });
      entries.push({ key: key as string, bytes: bytesOf(value) });
    }
  }
  return entries;
}

function ask<Answer>(request: (store: IDBObjectStore) => IDBRequest<Answer>): Promise<Answer> {
  return database.run("readonly", (store) => {
    const asked = request(store);
    return () => asked.result;
  });
}

function bound({ first, last }: KeyRange): IDBKeyRange {
  return IDBKeyRange.bound(first, last);
}

function begin(transaction: Transaction, store: IDBObjectStore): () => StoreEntry[] {
  for (const range of transaction.deletes) store.delete(bound(range));
  for (const { key, bytes } of transaction.puts) store.put(bytes, key);
  const reads = transaction.reads.map((range) => ({
    keys: store.getAllKeys(bound(range), transaction.limit) as IDBRequest<string[]>,
    values: store.getAll(bound(range), transaction.limit) as IDBRequest<unknown[]>,
  }));
  // The page may be closing. After an early commit, Chromium would not wait for a large value.
  if (reads.length === 0) store.transaction.commit();
  return () =>
    reads.flatMap(({ keys, values }) =>
      keys.result.map((key, index) => ({ key, bytes: bytesOf(values.result[index]) })),
    );
}

/** A value of any other type is a damaged record, and must cost no other. */
function bytesOf(value: unknown): Uint8Array<ArrayBuffer> {
  return value instanceof Uint8Array ? (value as Uint8Array<ArrayBuffer>) : new Uint8Array();
}
