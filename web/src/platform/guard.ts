import type { Event, InputGuard } from "../core";

const INPUTS = ["pointerdown", "pointermove", "pointerup", "click", "keydown", "input", "cancel"];

/** Drops a person's input on what has only just appeared under it. The core says what that is. */
export class Guard {
  private readonly until = new Map<string, number>();
  /** When the last input was made. A busy page hears of it later. */
  private inputAt = 0;

  constructor() {
    for (const kind of INPUTS)
      addEventListener(kind, ({ timeStamp }) => (this.inputAt = timeStamp), true);
  }

  raise({ ids, millis }: InputGuard): void {
    for (const id of ids) this.until.set(id, performance.now() + millis);
  }

  stops(event: Event): boolean {
    return this.inputAt < (this.until.get(controlOf(event)) ?? 0);
  }
}

function controlOf(event: Event): string {
  if (event.kind === "Press") return event.id;
  // Whoever has typed something has seen the dialog.
  if (event.kind === "Entered") return event.text ? "" : "yes";
  return "board";
}
