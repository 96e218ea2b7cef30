// Boards that are not played on.

import { render, type VNode } from "preact";
import type { BoardView, Colour, Point, Sketch } from "../../core";
import { CELL, sideOf } from "./geometry";
import { INK, Materials, Stone } from "./Materials";
import { Position } from "./Position";

const SHARED_SIDE = 1200;

export function SketchPicture({
  sketch,
  look,
}: {
  sketch: Sketch;
  look: "banner" | "thumbnail" | "picture";
}): VNode {
  const { columns, rows, black, white } = sketch;
  const at = (line: number): number => (line + 0.75) * CELL;
  const [width, height] = [(columns + 0.5) * CELL, (rows + 0.5) * CELL];
  const lines = Array.from(
    { length: Math.max(columns, rows) },
    (_, line) => `M${at(line)},0V${height}M0,${at(line)}H${width}`,
  );
  const stones = (colour: Colour, points: Point[]): VNode[] =>
    points.map(({ column, row }, key) => (
      <Stone key={key} colour={colour} at={{ x: at(column), y: at(rows - 1 - row) }} />
    ));
  return (
    <svg class={look} viewBox={`0 0 ${width} ${height}`} aria-hidden>
      <use href="#wood" width={width} height={height} />
      <path
        d={lines.join("")}
        stroke={INK.line}
        stroke-width={look === "thumbnail" ? 3 : 1}
        opacity={0.5}
      />
      {stones("Black", black)}
      {stones("White", white)}
    </svg>
  );
}

/** A PNG to share, the same in either theme. */
export async function renderBoard(board: BoardView): Promise<Blob> {
  const [holder, image] = [document.createElement("div"), new Image()];
  render(
    <svg
      width={SHARED_SIDE}
      height={SHARED_SIDE}
      viewBox={`0 0 ${sideOf(board.size)} ${sideOf(board.size)}`}
    >
      <Materials />
      <Position board={board} />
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
