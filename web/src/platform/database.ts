/** A database of IndexedDB with one store, which runs transactions atomically and in order. */
export class Database {
  private connection: Promise<IDBDatabase> | null = null;

  constructor(
    private readonly name: string,
    private readonly store: string,
    private readonly durability: IDBTransactionDurability,
  ) {}

  /** `begin` makes the requests, and returns what makes the answer once they are complete. */
  async run<Answer>(
    mode: IDBTransactionMode,
    begin: (store: IDBObjectStore) => () => Answer,
  ): Promise<Answer> {
    const connection = (this.connection ??= this.open());
    try {
      const { durability } = this;
      const transaction = (await connection).transaction(this.store, mode, { durability });
      return await complete(transaction, () => begin(transaction.objectStore(this.store)));
    } catch (error) {
      if (this.connection === connection) this.connection = null;
      connection.then((old) => old.close(), console.warn);
      throw error;
    }
  }

  private open(): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      const opening = indexedDB.open(this.name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(this.store);
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error ?? new Error("no storage"));
    });
  }
}

async function complete<Answer>(
  transaction: IDBTransaction,
  begin: () => () => Answer,
): Promise<Answer> {
  let answer: () => Answer;
  try {
    answer = begin();
  } catch (error) {
    // The requests before the one that threw would otherwise be committed.
    transaction.abort();
    throw error;
  }
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
  });
  return answer();
}
