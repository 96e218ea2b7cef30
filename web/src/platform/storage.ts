import { causeOf, type Effect, type Event, type Send } from "../core";
import { Database } from "./database";

type StorageEffect = Extract<Effect, { kind: "Read" | "Write" | "Rename" | "Remove" | "List" }>;

/** The app's small files: bytes under keys. */
export class Storage {
  private readonly database = new Database("gomoku", "files", "default");
  private readonly newest = new Map<string, StorageEffect>();

  /** Safari closes a background tab's database, so a failure gets one more try on a new one. */
  async carryOut(effect: StorageEffect): Promise<Event> {
    const key = effect.kind === "List" ? "" : effect.key;
    const mode = effect.kind === "Read" || effect.kind === "List" ? "readonly" : "readwrite";
    const attempt = (): Promise<Event> => this.database.run(mode, (files) => begin(effect, files));
    this.newest.set(key, effect);
    try {
      return await attempt().catch((error: unknown) => {
        // Older bytes must never land on newer ones.
        if (this.newest.get(key) !== effect) throw error;
        return attempt();
      });
    } catch (error) {
      return { kind: "StorageFailed", key, cause: causeOf(error) };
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

/** Returns what makes the answer, once the transaction is complete. */
function begin(effect: StorageEffect, files: IDBObjectStore): () => Event {
  if (effect.kind === "List") {
    const keys = files.getAllKeys() as IDBRequest<string[]>;
    return () => ({ kind: "Listed", keys: keys.result });
  }
  const { key } = effect;
  if (effect.kind === "Write" || effect.kind === "Remove") {
    if (effect.kind === "Write") files.put(effect.bytes, key);
    else files.delete(key);
    // The page may be closing.
    files.transaction.commit();
    return () => ({ kind: "Stored", key });
  }
  const found = files.get(key) as IDBRequest<Uint8Array<ArrayBuffer> | undefined>;
  if (effect.kind === "Read") return () => ({ kind: "Loaded", key, bytes: found.result ?? null });
  found.onsuccess = () => {
    files.add(found.result, effect.to);
    files.delete(key);
  };
  return () => ({ kind: "Stored", key });
}
