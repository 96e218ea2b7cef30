// Files that cross to or from the core a piece at a time.

import { causeOf, type Effect, type Event, type Send } from "../core";

const PIECE_BYTES = 1 << 20;

/** What is left to read of each file that was offered. */
const unread = new Map<number, Blob>();
let lastId = 0;
/** A browser may keep these on its disk. */
let exported: Blob[] = [];

export function offerFiles(files: File[], send: Send): void {
  const offered = files.map((file) => {
    unread.set(++lastId, file);
    return { id: lastId, name: file.name, size: file.size };
  });
  send({ kind: "Files", files: offered });
}

export async function readFile(file: number): Promise<Event> {
  const rest = unread.get(file);
  if (!rest) return { kind: "FileFailed", file, cause: "not-found" };
  try {
    const bytes = new Uint8Array(await rest.slice(0, PIECE_BYTES).arrayBuffer());
    if (bytes.length > 0) unread.set(file, rest.slice(PIECE_BYTES));
    else unread.delete(file);
    return { kind: "FileRead", file, bytes };
  } catch (error) {
    return { kind: "FileFailed", file, cause: causeOf(error) };
  }
}

export async function writeExport(effect: Effect & { kind: "WriteExport" }): Promise<Event> {
  const { id, bytes, is_start } = effect;
  const piece = new Blob([bytes]);
  if (is_start) exported = [];
  exported.push(piece);
  try {
    // A blob for which there was no room fails only when it is read.
    await piece.slice(-1).arrayBuffer();
    return { kind: "Exported", id, failure: null };
  } catch (error) {
    return { kind: "Exported", id, failure: causeOf(error, "no-space") };
  }
}

export function exportedFile(name: string): File {
  return new File(exported, name);
}
