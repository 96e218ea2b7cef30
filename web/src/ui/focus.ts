// Where the keyboard is, as screens and buttons come and go.

const CURSOR = "[role=grid] [tabindex='0']";
/** As long as the core guards a button that appears under a finger. */
const DOUBLE_PRESS_MS = 350;

let usesKeyboard = false;
let movedAt = -Infinity;

export function watchKeyboard(): void {
  addEventListener("pointerdown", () => (usesKeyboard = false), true);
  const onKey = (event: KeyboardEvent): void => {
    usesKeyboard = true;
    const isTyping = event.key === " " && event.target instanceof HTMLInputElement;
    const isAccident = event.repeat || performance.now() < movedAt + DOUBLE_PRESS_MS;
    if (event.key !== "Enter" && event.key !== " ") movedAt = -Infinity;
    else if (
      isAccident &&
      !isTyping &&
      event.target instanceof Element &&
      event.target.matches("button, input")
    )
      event.preventDefault();
  };
  addEventListener("keydown", onKey, true);
  addEventListener("keyup", (event) => event.key === " " && onKey(event), true);
}

/** To the board's cursor or else the heading. A ring on the board would only puzzle a finger. */
export function placeFocus(): void {
  const cursor = usesKeyboard ? document.querySelector<HTMLElement>(CURSOR) : null;
  (cursor ?? document.querySelector("h1"))?.focus({ preventScroll: true });
  movedAt = performance.now();
}
