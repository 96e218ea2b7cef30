// The engine's lines, and the move list.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { LineView, MoveView } from "../core";
import { StoneIcon } from "./board/Materials";
import { Button } from "./controls";

export function Lines({ lines }: { lines: LineView[] }): VNode {
  return (
    <div class="lines">
      {lines.map(({ button, first_move, value, replies, selected }) => (
        <Button key={button.id} button={button} look="line" isOn={selected}>
          <span class="unseen">{button.label}</span>
          <b aria-hidden="true">{first_move}</b>
          <span aria-hidden="true" class="value">
            {value}
          </span>
          <span aria-hidden="true" class="replies">
            {replies}
          </span>
        </Button>
      ))}
    </div>
  );
}

/** It is one tab stop, since the arrow keys move through it. */
export function MoveList({ moves }: { moves: MoveView[] }): VNode {
  const list = useRef<HTMLDivElement>(null);
  const current = moves.find(({ selected }) => selected)?.text;
  useLayoutEffect(() => {
    const item = list.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    item?.scrollIntoView({ block: "nearest" });
    if (list.current?.contains(document.activeElement)) item?.focus();
  }, [current]);
  return (
    <div ref={list} class="moves">
      {moves.map(({ button, text, stone, is_variation, selected }) => (
        <Button
          key={button.id}
          button={button}
          look={is_variation ? "move variation" : "move"}
          label={button.label}
          isOn={selected}
          isTabStop={selected}
        >
          {stone && <StoneIcon colour={stone} />}
          {text}
        </Button>
      ))}
    </div>
  );
}
