const POINTER_EVENTS = ["pointerdown", "pointermove", "pointerup"] as const;
const OTHER_INPUTS = ["click", "keydown", "input", "cancel"];

interface Touch {
  /** When it was made. A busy page hears of it later. */
  time: number;
  /** A key or a screen reader has no place. */
  place: { x: number; y: number } | null;
}

/** Follows the person's inputs, so that the core can tell a double tap. */
export class Touches {
  private readonly last: Touch = { time: 0, place: null };

  constructor() {
    const onPointer = ({ type, timeStamp, clientX, clientY }: PointerEvent): void => {
      this.last.time = timeStamp;
      if (type !== "pointermove") this.last.place = { x: clientX, y: clientY };
    };
    const onOther = ({ type, timeStamp }: Event): void => {
      this.last.time = timeStamp;
      if (type === "keydown") this.last.place = null;
    };
    for (const kind of POINTER_EVENTS) addEventListener(kind, onPointer, true);
    for (const kind of OTHER_INPUTS) addEventListener(kind, onOther, true);
  }

  /** The input that is being handled. Its place is used up, since a screen reader's click brings none. */
  take(): Touch {
    const touch = { ...this.last };
    this.last.place = null;
    return touch;
  }
}
