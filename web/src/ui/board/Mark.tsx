// How each of the core's marks is drawn.

import type { VNode } from "preact";
import type { BoardMark, Colour, Span } from "../../core";
import { at, CELL, centre, type Spot } from "./geometry";
import { INK, STONE_RADIUS } from "./Materials";

const THREAT: Record<Colour, string> = { Black: "#c84fe0", White: "#0b5fc4" };

const OPINION = { best: "#0d3470", other: "#3a72b5", none: "#e3eefb" };
const LOSS = "#a3170c";

export function Mark({ mark, size }: { mark: BoardMark; size: number }): VNode {
  return (
    <g stroke={INK.accent} stroke-width={6} stroke-linecap="round" stroke-linejoin="round">
      {figure(mark, size)}
    </g>
  );
}

function digits(spot: Spot, number: number, fill: string): VNode {
  return (
    <text
      {...spot}
      dy="0.35em"
      font-size={number > 99 ? 14 : 17}
      font-weight="bold"
      fill={fill}
      stroke="none"
    >
      {number}
    </text>
  );
}

function figure(mark: BoardMark, size: number): VNode {
  const along = ({ start, end }: Span): { x1: number; y1: number; x2: number; y2: number } => {
    const [from, to] = [centre(size, start), centre(size, end)];
    return { x1: from.x, y1: from.y, x2: to.x, y2: to.y };
  };
  switch (mark.kind) {
    case "Barred": {
      const { x1, x2, y2 } = along(mark.span);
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
    case "Required":
      return (
        <circle {...at(size, mark.point)} r={STONE_RADIUS} stroke={INK.guide} stroke-width={4} />
      );
    case "Overline":
      return (
        <line
          data-mark="overline"
          {...along(mark.span)}
          stroke={INK.overline}
          stroke-dasharray={10}
        />
      );
    case "WinningLine":
      return <line data-mark="winning-line" {...along(mark.span)} />;
    case "WinningStone":
      return (
        <circle
          data-mark="winning-stone"
          {...at(size, mark.point)}
          r={0.45 * CELL}
          stroke-width={3}
        />
      );
    case "LastMove":
      return <circle {...at(size, mark.point)} r={6} fill={INK.accent} stroke="none" />;
    case "Threat":
      return (
        <line
          {...along(mark.span)}
          stroke={THREAT[mark.colour]}
          stroke-width={mark.is_four ? 8 : 5}
          stroke-dasharray={mark.is_four ? undefined : "6 10"}
        />
      );
    case "Fork": {
      // Black's aim up, and White's down.
      const [{ x, y }, reach] = [centre(size, mark.point), mark.colour === "Black" ? -15 : 15];
      const path = `M${x},${y + reach}l${reach * 0.87},${-1.5 * reach}h${-1.74 * reach}z`;
      return <path d={path} fill={mark.colour} stroke={THREAT[mark.colour]} stroke-width={3} />;
    }
    case "MoveNumber": {
      const [plain, last] = mark.colour === "Black" ? ["#fff", "#ff8273"] : ["#000", "#c62a1d"];
      return (
        <text
          {...centre(size, mark.point)}
          dy="0.35em"
          font-size={mark.number > 99 ? 14 : 18}
          font-weight="bold"
          fill={mark.is_last ? last : plain}
          stroke="none"
        >
          {mark.number}
        </text>
      );
    }
    case "Suggested":
      return (
        <>
          <circle
            data-mark="suggested"
            {...at(size, mark.point)}
            r={17}
            fill="#fff"
            fill-opacity={0.55}
            stroke={INK.guide}
            stroke-width={5}
          />
          <circle {...at(size, mark.point)} r={6.5} fill={INK.guide} stroke="none" />
        </>
      );
    case "Variation":
      return (
        <circle
          {...at(size, mark.point)}
          r={18}
          stroke={mark.colour}
          stroke-width={3}
          stroke-dasharray={mark.is_main ? undefined : "3 6.4"}
        />
      );
    case "Candidate":
      return (
        <>
          <circle
            {...at(size, mark.point)}
            r={15.5}
            fill={mark.is_best ? OPINION.best : OPINION.other}
            stroke={OPINION.best}
            stroke-width={1.5}
          />
          {digits(centre(size, mark.point), mark.chance, "#fff")}
        </>
      );
    case "Wins": {
      const { x, y } = centre(size, mark.point);
      return (
        <>
          <path
            d={`M${x},${y - 20}l20,20l-20,20l-20,-20z`}
            fill={INK.guide}
            stroke="#fff"
            stroke-width={1.5}
          />
          {digits({ x, y }, mark.moves, "#fff")}
        </>
      );
    }
    case "Loses": {
      const { x, y } = centre(size, mark.point);
      return <path d={`M${x - 7},${y - 7}l14,14m0,-14l-14,14`} stroke={LOSS} stroke-width={3.5} />;
    }
    case "Forbidden": {
      const { x, y } = centre(size, mark.point);
      return (
        <g stroke={LOSS} stroke-width={3.5}>
          <circle cx={x} cy={y} r={11} fill="#fff" />
          <path d={`M${x - 7},${y - 7}l14,14`} />
        </g>
      );
    }
    case "Unproved":
      return (
        <circle
          {...at(size, mark.point)}
          r={6}
          fill={OPINION.none}
          stroke={OPINION.best}
          stroke-width={1.5}
        />
      );
    case "Played": {
      const { x, y } = centre(size, mark.point);
      return (
        <>
          <rect x={x - 16} y={y - 14} width={32} height={28} rx={5} fill={INK.line} stroke="none" />
          {digits({ x, y }, mark.games, "#fff")}
        </>
      );
    }
    case "Fault": {
      const { cx, cy } = at(size, mark.point);
      return mark.has_stone ? (
        <circle cx={cx} cy={cy} r={21} stroke-width={5} />
      ) : (
        <path d={`M${cx - 10},${cy - 10}l20,20m0,-20l-20,20`} stroke-width={5} />
      );
    }
  }
}
