import { causeOf, type Effect, type Event, type Send } from "../core";

const FILES = "files";

type StorageEffect = Extract<Effect, { kind: "Read" | "Write" | "Rename" }>;

/** Bytes under keys, in IndexedDB, which runs transactions atomically and in order. */
export class Storage {
  private database: Promise<IDBDatabase> | null = null;
  private readonly newest = new Map<string, StorageEffect>();

  /** Safari closes a background tab's database, so a failure gets one more try on a new one. */
  async carryOut(effect: StorageEffect): Promise<Event> {
    this.newest.set(effect.key, effect);
    try {
      return await this.attempt(effect).catch((error: unknown) => {
        // Older bytes must never land on newer ones.
        if (this.newest.get(effect.key) !== effect) throw error;
        return this.attempt(effect);
      });
    } catch (error) {
      return { kind: "StorageFailed", key: effect.key, cause: causeOf(error) };
    }
  }

  private async attempt(effect: StorageEffect): Promise<Event> {
    const database = (this.database ??= open());
    try {
      const mode = effect.kind === "Read" ? "readonly" : "readwrite";
      const transaction = (await database).transaction(FILES, mode);
      const answer = begin(effect, transaction.objectStore(FILES));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
      });
      return answer();
    } catch (error) {
      if (this.database === database) this.database = null;
      database.then((old) => old.close(), console.warn);
      throw error;
    }
  }
}

/** Firefox puts the question to the user, so it waits until they have done something. */
export function askToKeepStorage(send: Send): void {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const ask = async (): Promise<void> => {
    const isKept =
      isSecureContext &&
      "storage" in navigator &&
      (await navigator.storage.persist().catch(() => false));
    if (!isKept && !isInstalled) send({ kind: "StorageIsTemporary" });
  };
  addEventListener("click", () => void ask(), { once: true, capture: true });
}

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("gomoku", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error ?? new Error("no storage"));
  });
}

/** Returns what makes the answer, once the transaction is complete. */
function begin(effect: StorageEffect, files: IDBObjectStore): () => Event {
  const { key } = effect;
  if (effect.kind === "Write") {
    files.put(new Uint8Array(effect.bytes), key);
    // The page may be closing.
    files.transaction.commit();
    return () => ({ kind: "Stored", key });
  }
  const found = files.get(key) as IDBRequest<Uint8Array | undefined>;
  if (effect.kind === "Read") {
    return () => ({ kind: "Loaded", key, bytes: found.result ? Array.from(found.result) : null });
  }
  found.onsuccess = () => {
    files.add(found.result, effect.to);
    files.delete(key);
  };
  return () => ({ kind: "Stored", key });
}
