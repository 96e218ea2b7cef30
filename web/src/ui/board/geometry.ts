import type { Location, Point } from "../../core";

/** The distance between two lines, in the units of the core's drawings. */
export const CELL = 100;
/** Round the grid: room for half a stone, and for the coordinates beyond it. */
export const MARGIN = 1.25 * CELL;

export function sideOf(lines: number): number {
  return (lines - 1) * CELL + 2 * MARGIN;
}

export function centre(lines: number, { column, row }: Point): Location {
  return { x: MARGIN + column * CELL, y: MARGIN + (lines - 1 - row) * CELL };
}

export function isSame(one: Point, other: Point | null): boolean {
  return one.column === other?.column && one.row === other.row;
}

/**
 * The crossing nearest to a touch on a board of `side` pixels, unless it is more than half a cell
 * outside the grid. `tests/touches.txt` holds every shell to the same answers.
 */
export function nearest(lines: number, side: number, touch: Location): Point | null {
  const line = (pixels: number): number | null => {
    const exact = ((pixels * sideOf(lines)) / side - MARGIN) / CELL;
    return exact < -0.5 || exact > lines - 0.5
      ? null
      : Math.min(Math.abs(Math.round(exact)), lines - 1);
  };
  const [column, rowFromTop] = [line(touch.x), line(touch.y)];
  return column === null || rowFromTop === null ? null : { column, row: lines - 1 - rowFromTop };
}
