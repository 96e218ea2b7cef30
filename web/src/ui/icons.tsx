import type { VNode } from "preact";

function circle(x: number, y: number, r: number): string {
  return `M${x - r},${y}a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0Z`;
}

/** Line icons on a 24-unit square, as on Android. */
const PATHS = {
  back: "M20,12H4.5M11,5L4,12L11,19",
  forward: "M9.5,6L15.5,12L9.5,18",
  backward: "M14.5,6L8.5,12L14.5,18",
  tick: "M5,12.5L10,17.5L19,7",
  bulb: "M9,17V15.2a6.2,6.2 0 1 1 6,0V17ZM10,20.5H14",
  eye: "M2.5,12Q12,0.5 21.5,12Q12,23.5 2.5,12Z" + circle(12, 12, 2.6),
  book: "M12,6.5Q8,4 3,5V18Q8,17 12,19.5Q16,17 21,18V5Q16,4 12,6.5V19.5",
  target: circle(12, 12, 9) + circle(12, 12, 5) + circle(12, 12, 1),
  bin: "M4.5,7H19.5M9.5,7V4.5H14.5V7M6.5,7L7.5,20H16.5L17.5,7",
  pencil: "M4,20L5,15.5L16.5,4L20,7.5L8.5,19ZM14,6.5L17.5,10",
  swap: "M4,8H19M15.5,4.5L19,8L15.5,11.5M20,16H5M8.5,12.5L5,16L8.5,19.5",
  lens: "M15.2,15.2L20.5,20.5" + circle(10.5, 10.5, 6.5),
  minus: "M6,12H18",
  plus: "M6,12H18M12,6V18",
  equals: "M8,10H16M8,14H16" + circle(12, 12, 9),
  more: circle(12, 5.5, 0.8) + circle(12, 12, 0.8) + circle(12, 18.5, 0.8),
  shelf: "M4,4H8V20H4ZM8,7H12V20H8ZM14,7.5L17.5,6.5L21,19L17.5,20Z",
  undo: "M8.5,5L4,9.5L8.5,14M4.5,9.5H15a4.75,4.75 0 0 1 0,9.5H9",
  flag: "M6,21V4H18.5L15.5,8.5L18.5,13H6",
  bolt: "M13.5,3L5,13.5H11.5L10.5,21L19,10.5H12.5Z",
  send: "M21,3L3,10.5L10.5,13.5L13.5,21ZM21,3L10.5,13.5",
  link: "M10,7H7.5a5,5 0 0 0 0,10H10M14,7H16.5a5,5 0 0 1 0,10H14M8.5,12H15.5",
  sliders: "M4,7H12.5M17.5,7H20M4,17H6.5M11.5,17H20" + circle(15, 7, 2.5) + circle(9, 17, 2.5),
  gear:
    "M10.2,3H13.8L14.4,5.6L16.3,6.7L18.9,5.9L20.7,9.1L18.7,10.9V13.1L20.7,14.9L18.9,18.1" +
    "L16.3,17.3L14.4,18.4L13.8,21H10.2L9.6,18.4L7.7,17.3L5.1,18.1L3.3,14.9L5.3,13.1V10.9" +
    "L3.3,9.1L5.1,5.9L7.7,6.7L9.6,5.6Z" +
    circle(12, 12, 2.6),
  computer:
    "M6,6H18V18H6ZM10,10H14V14H10ZM9.5,3V6M14.5,3V6M9.5,18V21M14.5,18V21" +
    "M3,9.5H6M3,14.5H6M18,9.5H21M18,14.5H21",
  people:
    "M2.5,19.5a6.5,5.5 0 0 1 13,0M15.5,5a3.2,3.2 0 0 1 0,6M18,14.6a6,5.5 0 0 1 3.5,4.9" +
    circle(9, 8, 3.2),
};

export type IconName = keyof typeof PATHS;

export function Icon({ name, label }: { name: IconName; label?: string }): VNode {
  return (
    <svg
      class={`icon icon-${name}`}
      viewBox="0 0 24 24"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
