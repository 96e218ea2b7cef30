// A board and everything that the core puts on it.

import type { VNode } from "preact";
import type { BoardView } from "../../core";
import { at, CELL, centre, isSame, MARGIN, sideOf } from "./geometry";
import { Mark } from "./Mark";
import { INK, Stone } from "./Materials";

interface Props {
  board: BoardView;
}

export function Position({ board }: Props): VNode {
  const marks = (areUnderStones: boolean): VNode[] =>
    board.marks
      .filter(({ kind }) => (kind === "Barred") === areUnderStones)
      .map((mark, key) => <Mark key={key} mark={mark} size={board.size} />);
  return (
    <g fill="none" text-anchor="middle" font-family="system-ui, sans-serif">
      <use href="#wood" width={sideOf(board.size)} height={sideOf(board.size)} />
      <Grid board={board} />
      <Coordinates board={board} />
      {marks(true)}
      {board.points.map(
        ({ name, point, stone }) =>
          stone && (
            <Stone
              key={name}
              colour={stone}
              at={centre(board.size, point)}
              look={isSame(point, board.last_move) ? "arriving" : undefined}
            />
          ),
      )}
      {marks(false)}
    </g>
  );
}

function Grid({ board }: Props): VNode {
  const length = (board.size - 1) * CELL;
  const lines = board.rows.map(
    (_, line) =>
      `M${MARGIN},${MARGIN + line * CELL}h${length}M${MARGIN + line * CELL},${MARGIN}v${length}`,
  );
  return (
    <>
      <g stroke={INK.line} stroke-width={1.2} opacity={0.7}>
        <path d={lines.join("")} />
        <rect x={MARGIN} y={MARGIN} width={length} height={length} stroke-width={2.4} />
      </g>
      {board.star_points.map((star, key) => (
        <circle key={key} {...at(board.size, star)} r={0.11 * CELL} fill={INK.line} />
      ))}
    </>
  );
}

function Coordinates({ board }: Props): VNode {
  return (
    <g fill={INK.line} font-size={0.4 * CELL} data-mark="coordinates">
      {board.columns.map((letter, column) => (
        <text key={letter} x={MARGIN + column * CELL} y={sideOf(board.size) - 0.24 * CELL}>
          {letter}
        </text>
      ))}
      {board.rows.map((number, row) => (
        <text key={number} x={0.36 * CELL} y={centre(board.size, { column: 0, row }).y} dy="0.35em">
          {number}
        </text>
      ))}
    </g>
  );
}
