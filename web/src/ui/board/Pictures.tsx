// Boards that are not played on.

import { render, type VNode } from "preact";
import type { BoardView, Sketch } from "../../core";
import { Materials } from "./Materials";
import { BoardFigures, Figures, viewBox } from "./Painter";

const SHARED_SIDE = 1200;

export function SketchPicture({
  sketch,
  look,
}: {
  sketch: Sketch;
  look: "banner" | "thumbnail" | "picture";
}): VNode {
  return (
    <svg class={look} viewBox={viewBox(sketch.drawing)} aria-hidden>
      <Figures drawing={sketch.drawing} />
    </svg>
  );
}

/** A PNG to share, the same in either theme. */
export async function renderBoard(board: BoardView): Promise<Blob> {
  const [holder, image] = [document.createElement("div"), new Image()];
  render(
    <svg width={SHARED_SIDE} height={SHARED_SIDE} viewBox={viewBox(board.drawing.surface)}>
      <Materials />
      <BoardFigures board={board} />
    </svg>,
    holder,
  );
  const drawing = new XMLSerializer().serializeToString(holder.firstChild ?? holder);
  image.src = URL.createObjectURL(new Blob([drawing], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = new OffscreenCanvas(SHARED_SIDE, SHARED_SIDE);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
