import type { TargetedKeyboardEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import type { BoardView, Point } from "../../core";
import { isSame } from "./geometry";

/** Columns and rows that each key moves by. The edge stops it. */
const STEPS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, Infinity],
  PageDown: [0, -Infinity],
};

/** An unseen button on each point, for the keyboard and screen readers. It is one tab stop. */
export function Points({ board, tap }: { board: BoardView; tap: (point: Point) => void }): VNode {
  const { size } = board;
  const [chosen, choose] = useState<Point>({ column: size >> 1, row: size >> 1 });
  const onBoard = (line: number): number => Math.max(0, Math.min(line, size - 1));
  const cursor = { column: onBoard(chosen.column), row: onBoard(chosen.row) };
  const move = (event: TargetedKeyboardEvent<HTMLElement>, from: Point): void => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = board.points[onBoard(from.row + step[1]) * size + onBoard(from.column + step[0])];
    document.querySelector<HTMLElement>(`[data-point=${next?.name ?? ""}]`)?.focus();
  };
  const rows = Array.from({ length: size }, (_, row) =>
    board.points.slice(row * size, (row + 1) * size),
  );
  return (
    <div role="grid" aria-label={board.label}>
      {rows.reverse().map((points, key) => (
        <div key={key} role="row">
          {points.map(({ name, point, label }) => (
            <div key={name} role="gridcell">
              <button
                type="button"
                data-point={name}
                aria-label={label}
                tabIndex={isSame(point, cursor) ? 0 : -1}
                onFocus={() => choose(point)}
                onKeyDown={(event) => move(event, point)}
                onClick={({ detail }) => {
                  // A click that a pointer made has been counted when it lifted.
                  if (detail === 0) tap(point);
                }}
              />
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
