// A board and everything that the core puts on it.

import type { VNode } from "preact";
import type { BoardView, Colour, Point, Span } from "../../core";
import { CELL, centre, isSame, MARGIN, sideOf } from "./geometry";
import { INK, Stone, STONE_RADIUS } from "./Materials";

interface Props {
  board: BoardView;
}

const THREAT: Record<Colour, string> = { Black: "#c84fe0", White: "#0b5fc4" };

export function Position({ board }: Props): VNode {
  return (
    <g fill="none" text-anchor="middle" font-family="system-ui, sans-serif">
      <use href="#wood" width={sideOf(board.size)} height={sideOf(board.size)} />
      <Grid board={board} />
      <Coordinates board={board} />
      <Restriction board={board} />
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
      <Result board={board} />
      <Threats board={board} />
      <Numbers board={board} />
      <Advice board={board} />
    </g>
  );
}

function at(board: BoardView, point: Point): { cx: number; cy: number } {
  const { x, y } = centre(board.size, point);
  return { cx: x, cy: y };
}

function along(
  board: BoardView,
  { start, end }: Span,
): { x1: number; y1: number; x2: number; y2: number } {
  const [from, to] = [centre(board.size, start), centre(board.size, end)];
  return { x1: from.x, y1: from.y, x2: to.x, y2: to.y };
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
        <circle key={key} {...at(board, star)} r={0.11 * CELL} fill={INK.line} />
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

/** Where the opening lets the next stone go. */
function Restriction({ board }: Props): VNode | null {
  if (board.required)
    return (
      <circle {...at(board, board.required)} r={STONE_RADIUS} stroke={INK.guide} stroke-width={4} />
    );
  if (!board.barred) return null;
  const { x1, x2, y2 } = along(board, board.barred);
  const side = x2 - x1 + CELL;
  return (
    <rect
      data-mark="barred"
      x={x1 - CELL / 2}
      y={y2 - CELL / 2}
      width={side}
      height={side}
      rx={10}
      fill={INK.line}
      fill-opacity={0.28}
      stroke={INK.line}
      stroke-width={2}
      stroke-dasharray={8}
    />
  );
}

/** A line through a five would hide its numbers, so with numbers each stone is ringed. */
function Result({ board }: Props): VNode {
  const hasNumbers = board.points.some(({ number }) => number !== null);
  const rings = ({ start, end }: Span): VNode[] => {
    const [across, up] = [end.column - start.column, end.row - start.row];
    return Array.from({ length: Math.max(Math.abs(across), Math.abs(up)) + 1 }, (_, step) => {
      const point = {
        column: start.column + step * Math.sign(across),
        row: start.row + step * Math.sign(up),
      };
      return <circle key={step} {...at(board, point)} r={0.45 * CELL} stroke-width={3} />;
    });
  };
  return (
    <g stroke={INK.accent} stroke-width={6} stroke-linecap="round">
      {board.overlines.map((span, key) => (
        <line
          key={key}
          data-mark="overline"
          {...along(board, span)}
          stroke={INK.overline}
          stroke-dasharray={10}
        />
      ))}
      {board.winning_lines.map((span, key) => (
        <line
          key={key}
          data-mark="winning-line"
          {...along(board, span)}
          stroke={hasNumbers ? "none" : undefined}
        />
      ))}
      {hasNumbers && board.winning_lines.map(rings)}
      {board.last_move && !hasNumbers && (
        <circle {...at(board, board.last_move)} r={6} fill={INK.accent} stroke="none" />
      )}
    </g>
  );
}

/** A four is a solid line and an open three a dashed one. Black's points aim up, White's down. */
function Threats({ board }: Props): VNode {
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      {board.threat_lines.map(({ span, colour, is_four }, key) => (
        <line
          key={key}
          {...along(board, span)}
          stroke={THREAT[colour]}
          stroke-width={is_four ? 8 : 5}
          stroke-dasharray={is_four ? undefined : "6 10"}
        />
      ))}
      {board.double_threats.map(({ point, colour }, key) => {
        const { x, y } = centre(board.size, point);
        const reach = colour === "Black" ? -15 : 15;
        const path = `M${x},${y + reach}l${reach * 0.87},${-1.5 * reach}h${-1.74 * reach}z`;
        return <path key={key} d={path} fill={colour} stroke={THREAT[colour]} stroke-width={3} />;
      })}
    </g>
  );
}

/** The last move's number is red. */
function Numbers({ board }: Props): VNode {
  return (
    <g font-weight="bold">
      {board.points.map(({ name, point, stone, number }) => {
        if (number === null) return null;
        const [plain, last] = stone === "Black" ? ["#fff", "#ff8273"] : ["#000", "#c62a1d"];
        return (
          <text
            key={name}
            {...centre(board.size, point)}
            dy="0.35em"
            font-size={number > 99 ? 14 : 18}
            fill={isSame(point, board.last_move) ? last : plain}
          >
            {number}
          </text>
        );
      })}
    </g>
  );
}

/** The coach's move is a target. A wrong move is ringed, or crossed out if it has no stone. */
function Advice({ board }: Props): VNode {
  const fault = board.points.find(({ point }) => isSame(point, board.fault));
  const cross = ({ cx, cy }: { cx: number; cy: number }): string =>
    `M${cx - 10},${cy - 10}l20,20m0,-20l-20,20`;
  return (
    <g stroke={INK.accent} stroke-width={5} stroke-linecap="round">
      {board.suggested && (
        <>
          <circle
            data-mark="suggested"
            {...at(board, board.suggested)}
            r={17}
            fill="#fff"
            fill-opacity={0.55}
            stroke={INK.guide}
          />
          <circle {...at(board, board.suggested)} r={6.5} fill={INK.guide} stroke="none" />
        </>
      )}
      {fault &&
        (fault.stone ? (
          <circle {...at(board, fault.point)} r={21} />
        ) : (
          <path d={cross(at(board, fault.point))} />
        ))}
    </g>
  );
}
