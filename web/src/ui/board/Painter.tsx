// Paints the core's drawings. Colours are attributes, so that a shared picture needs no style sheet.

import type { VNode } from "preact";
import type { BoardView, Drawing, Figure, Location, Paint, Pen } from "../../core";
import { centre } from "./geometry";
import { PALETTE, Stone } from "./Materials";

interface Props {
  drawing: Drawing;
  /** How many times wider than the drawing its frame is. */
  stretch?: number;
  /** The centre of a stone that has just been placed. */
  arriving?: Location | null;
}

/** The contents of an SVG element whose units are the drawing's. */
export function Figures(props: Props): VNode {
  return (
    <g
      stroke-linecap="round"
      stroke-linejoin="round"
      text-anchor="middle"
      font-family="system-ui, sans-serif"
    >
      {props.drawing.figures.map((figure) => element(figure, props))}
    </g>
  );
}

export function BoardFigures({ board }: { board: BoardView }): VNode {
  const { surface, stones, marks } = board.drawing;
  return (
    <>
      <Figures drawing={surface} />
      <Figures drawing={stones} arriving={board.last_move && centre(board.size, board.last_move)} />
      <Figures drawing={marks} />
    </>
  );
}

export function viewBox({ width, height }: Drawing, stretch = 1): string {
  return `0 0 ${width * stretch} ${height}`;
}

function element(figure: Figure, { drawing, stretch = 1, arriving }: Props): VNode | VNode[] {
  const place = ({ x, y }: Location): Location => ({ x: x * stretch, y });
  switch (figure.kind) {
    case "Wood":
      return <use href="#wood" width={drawing.width * stretch} height={drawing.height} />;
    case "Stones":
      return figure.centres.map(({ x, y }) => (
        <Stone
          key={`${x},${y}`}
          colour={figure.colour}
          at={place({ x, y })}
          radius={figure.radius}
          look={x === arriving?.x && y === arriving.y ? "arriving" : undefined}
        />
      ));
    case "Grid": {
      const near = place(figure.top_left);
      const far = place(figure.bottom_right);
      const upright = figure.xs.map((x) => `M${x * stretch},${near.y}V${far.y}`);
      const level = figure.ys.map((y) => `M${near.x},${y}H${far.x}`);
      return <path d={upright.join("") + level.join("")} {...painted(null, figure.pen)} />;
    }
    case "Line": {
      const start = place(figure.start);
      const end = place(figure.end);
      return (
        <line x1={start.x} y1={start.y} x2={end.x} y2={end.y} {...painted(null, figure.pen)} />
      );
    }
    case "Circle": {
      const { x, y } = place(figure.centre);
      return <circle cx={x} cy={y} r={figure.radius} {...painted(figure.fill, figure.pen)} />;
    }
    case "Rectangle": {
      const near = place(figure.top_left);
      const far = place(figure.bottom_right);
      return (
        <rect
          {...near}
          width={far.x - near.x}
          height={far.y - near.y}
          rx={figure.rounding}
          {...painted(figure.fill, figure.pen)}
        />
      );
    }
    case "Polygon": {
      const corners = figure.corners.map(place).map(({ x, y }) => `${x},${y}`);
      return <polygon points={corners.join(" ")} {...painted(figure.fill, figure.pen)} />;
    }
    case "Text":
      return (
        <text
          {...place(figure.centre)}
          dy="0.35em"
          font-size={figure.size}
          font-weight={figure.is_bold ? "bold" : "normal"}
          fill={PALETTE[figure.paint]}
        >
          {figure.text}
        </text>
      );
  }
}

function painted(fill: Paint | null, pen: Pen | null): Record<string, string | number> {
  const inside = { fill: fill ? PALETTE[fill] : "none" };
  if (!pen) return inside;
  return {
    ...inside,
    "data-pen": pen.paint,
    stroke: PALETTE[pen.paint],
    "stroke-width": pen.width,
    "stroke-dasharray": pen.gap > 0 ? `${pen.dash} ${pen.gap}` : "none",
  };
}
