import type { TargetedPointerEvent, VNode } from "preact";
import { useContext, useMemo, useRef, useState } from "preact/hooks";
import type { BoardView, Point, PointView } from "../../core";
import { Button, Shell } from "../controls";
import { CELL, centre, isSame, MARGIN, nearest, sideOf } from "./geometry";
import { PALETTE, Stone } from "./Materials";
import { BoardFigures, viewBox } from "./Painter";
import { Points } from "./Points";

/** The crossing under a finger that is down, or under a mouse that only passes. */
interface Aim {
  point: Point;
  isPressed: boolean;
}

/** The board, after its actions for a screen reader. */
export function Board({ board }: { board: BoardView }): VNode {
  return (
    <>
      <div class="actions">
        {board.actions.map((action) => (
          <Button key={action.id} button={action} look="primary" />
        ))}
      </div>
      <Surface board={board} />
    </>
  );
}

/** Comes last in a page, so that for a screen reader no control lies beyond all the points. */
export function BoardIsReadHere(): VNode {
  return <div aria-owns="board" />;
}

/** A stone lands where the finger lifts. A hand that rests off the grid is no finger. */
function Surface({ board }: { board: BoardView }): VNode {
  const { send } = useContext(Shell);
  const [aim, setAim] = useState<Aim | null>(null);
  /** Those that came down on the grid, each with whether it may still place a stone. */
  const { current: fingers } = useRef(new Map<number, boolean>());
  const tap = (point: Point): void => send({ kind: "Tap", point });

  const under = (event: TargetedPointerEvent<HTMLElement>): Point | null => {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    return nearest(board.size, width, { x: event.clientX - left, y: event.clientY - top });
  };
  const follow = (event: TargetedPointerEvent<HTMLElement>): void => {
    const isPressed = fingers.get(event.pointerId) === true;
    if (!fingers.has(event.pointerId) && event.pointerType !== "mouse") return;
    const point = isPressed || event.pointerType === "mouse" ? under(event) : null;
    setAim(point && { point, isPressed });
  };
  const press = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (!under(event)) return;
    // A second finger, or another button, places nothing.
    for (const other of fingers.keys()) fingers.set(other, false);
    fingers.delete(event.pointerId);
    fingers.set(event.pointerId, fingers.size === 0 && event.button === 0);
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
  };
  const letGo = (event: TargetedPointerEvent<HTMLElement>): void => {
    fingers.delete(event.pointerId);
    if (fingers.size === 0) setAim(null);
  };
  const lift = (event: TargetedPointerEvent<HTMLElement>): void => {
    const point = fingers.get(event.pointerId) ? under(event) : null;
    letGo(event);
    if (point) tap(point);
  };

  const shown = aim?.isPressed || !board.pending ? aim : { point: board.pending, isPressed: true };
  const target = board.points.find(({ point }) => isSame(point, shown?.point ?? null));
  // Neither is built again while a finger slides.
  const position = useMemo(() => <BoardFigures board={board} />, [board]);
  const points = useMemo(() => <Points board={board} tap={tap} />, [board]);
  return (
    <div
      id="board"
      class="board"
      style={{ "--lines": board.size }}
      onPointerDown={press}
      onPointerMove={follow}
      onPointerUp={lift}
      onPointerCancel={letGo}
      onPointerLeave={letGo}
    >
      <svg viewBox={viewBox(board.drawing.surface)} aria-hidden>
        {position}
        {target && <Ghost board={board} target={target} isPressed={shown?.isPressed === true} />}
      </svg>
      {target && board.next_stone && (shown?.isPressed || target.warning) && (
        <Tag board={board} target={target} />
      )}
      {points}
    </div>
  );
}

function inkFor({ stone, warning }: PointView): string {
  return stone || warning ? PALETTE.Accent : PALETTE.Guide;
}

/** Where a stone will land, with cross-hairs that show from under a finger. */
function Ghost({
  board,
  target,
  isPressed,
}: {
  board: BoardView;
  target: PointView;
  isPressed: boolean;
}): VNode | null {
  if (!board.next_stone) return null;
  const { x, y } = centre(board.size, target.point);
  const far = sideOf(board.size) - MARGIN;
  const stone = !target.stone && <Stone colour={board.next_stone} at={{ x, y }} />;
  return isPressed ? (
    <g fill="none" stroke-width={CELL / 12}>
      <path d={`M${MARGIN},${y}H${far}M${x},${MARGIN}V${far}`} stroke={inkFor(target)} />
      <g opacity={0.75}>{stone}</g>
      <circle data-mark="aim" cx={x} cy={y} r={0.56 * CELL} stroke={inkFor(target)} />
    </g>
  ) : (
    <g opacity={0.45}>{stone}</g>
  );
}

/** The coordinate, clear of the finger. Near the top there is no room above, so it goes beside. */
function Tag({ board, target }: { board: BoardView; target: PointView }): VNode {
  const { x, y } = centre(board.size, target.point);
  const [across, down] = [x / sideOf(board.size), y / sideOf(board.size)];
  const beside = across < 0.5 ? "56px -50%" : "calc(-100% - 56px) -50%";
  const translate = down > 0.22 ? `${-100 * across}% calc(-100% - 44px)` : beside;
  const style = {
    left: `${100 * across}%`,
    top: `${100 * down}%`,
    translate,
    background: inkFor(target),
  };
  return (
    <span class="tag" style={style} aria-hidden>
      {target.warning ?? target.name}
    </span>
  );
}
