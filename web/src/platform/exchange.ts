// Games and links, to and from other apps.

import { causeOf, type BoardView, type Send } from "../core";
import { renderBoard } from "../ui/board/Pictures";
import { offerFiles } from "./files";

const DOWNLOAD_LIFE_MS = 60_000;

function reportTo(send: Send): (error: unknown) => void {
  return (error) => {
    const wasDismissed = error instanceof DOMException && error.name === "AbortError";
    if (!wasDismissed) send({ kind: "ShareFailed", cause: causeOf(error) });
  };
}

/** With no share sheet, the text goes to the clipboard. */
export function shareText(text: string, send: Send): void {
  const shared =
    "share" in navigator
      ? navigator.share({ text })
      : copy(text).then(() => send({ kind: "Copied" }));
  shared.catch(reportTo(send));
}

async function copy(text: string): Promise<void> {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  // Safari copies only what is selected in a field of the page.
  const focused = document.activeElement;
  const field = attach("textarea", { value: text, readOnly: true });
  field.focus();
  field.setSelectionRange(0, text.length);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain HTTP has no other way
  const wasCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  if (!wasCopied) throw new DOMException("", "NotAllowedError");
}

function attach<Tag extends "input" | "textarea">(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties, { className: "unseen" });
  return document.body.appendChild(element);
}

/** With no share sheet for it, the file is downloaded. */
export function shareFile(file: File, send: Send): void {
  if ("canShare" in navigator && navigator.canShare({ files: [file] }) && file.type) {
    navigator.share({ files: [file] }).catch(reportTo(send));
    return;
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

export function sharePicture(name: string, board: BoardView, send: Send): void {
  renderBoard(board)
    .then((png) => shareFile(new File([png], name, { type: png.type }), send))
    .catch(reportTo(send));
}

export function receiveText(text: string, send: Send): void {
  send({ kind: "Record", bytes: new TextEncoder().encode(text) });
}

/** Where the clipboard may not be read, the user pastes into the browser's own prompt. */
export async function paste(send: Send): Promise<void> {
  const label = document.querySelector("[data-id=paste] .title")?.textContent;
  const text = await Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .catch(() => prompt(label));
  if (text !== null) receiveText(text, send);
}

export function pickFile(send: Send): void {
  document.querySelector("input[type=file]")?.remove();
  // Safari may collect an input that is not in the page while its picker is open.
  const input = attach("input", { type: "file", multiple: true, hidden: true });
  input.onchange = () => offerFiles([...(input.files ?? [])], send);
  input.click();
}

export function acceptPastesAndDrops(send: Send): void {
  const receive = (event: Event, data: DataTransfer | null): void => {
    if (!data || (event.target instanceof Element && event.target.matches("input, textarea")))
      return;
    event.preventDefault();
    if (data.files[0]) offerFiles([...data.files], send);
    else receiveText(data.getData("text/plain"), send);
  };
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}
