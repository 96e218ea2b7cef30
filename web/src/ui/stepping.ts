// The arrow keys and the wheel, on a page that has a move list.
import { useContext, useLayoutEffect, useRef } from "preact/hooks";

import type { StudyView } from "../core";
import { Shell } from "./controls";

const KEYS: Partial<Record<string, string>> = {
  ArrowLeft: "previous",
  ArrowRight: "next",
  ArrowUp: "previous-variation",
  ArrowDown: "next-variation",
  Home: "first-move",
  End: "last-move",
};

/** A wheel's notch is more than this, and a touchpad adds up to it. */
const PIXELS_A_STEP = 40;

export function useStepping({ moves, previous, next, board }: StudyView): void {
  const { send } = useContext(Shell);
  const turned = useRef(0);
  useLayoutEffect(() => {
    if (moves.length === 0) return;
    const press = (id: string): void => {
      const buttons = [previous, next, ...board.actions];
      if (buttons.some((it) => it.id === id && it.enabled)) send({ kind: "Press", id });
    };
    const isWithin = ({ target }: Event, selector: string): boolean =>
      target instanceof Element && target.closest(selector) !== null;
    const onKey = (event: KeyboardEvent): void => {
      const id = KEYS[event.key];
      if (!id || event.altKey || event.metaKey || isWithin(event, ".board, .status, input, dialog"))
        return;
      event.preventDefault();
      press(id);
    };
    const onWheel = (event: WheelEvent): void => {
      if (event.ctrlKey || !isWithin(event, ".board, .chart")) return;
      event.preventDefault();
      turned.current += event.deltaY;
      if (Math.abs(turned.current) < PIXELS_A_STEP) return;
      press(turned.current > 0 ? "next" : "previous");
      turned.current = 0;
    };
    // A click must not leave the arrow keys with the board's own cursor.
    const onMouse = (event: MouseEvent): void => {
      if (isWithin(event, ".board")) event.preventDefault();
    };
    const stop = new AbortController();
    addEventListener("keydown", onKey, { signal: stop.signal });
    addEventListener("wheel", onWheel, { signal: stop.signal, passive: false });
    addEventListener("mousedown", onMouse, { signal: stop.signal });
    return () => stop.abort();
  });
}
