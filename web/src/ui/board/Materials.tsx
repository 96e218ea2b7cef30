// The palette, the wood and the stones.

import type { VNode } from "preact";
import type { Colour, Location, Paint } from "../../core";
import { CELL } from "./geometry";

export const PALETTE: Record<Paint, string> = {
  Black: "#000",
  White: "#fff",
  Ink: "#3b2710",
  Grid: "#3b2710b3",
  FaintGrid: "#3b271080",
  Shade: "#3b271047",
  Veil: "#ffffff8c",
  Accent: "#d63324",
  AccentOnBlack: "#ff8273",
  AccentOnWhite: "#c62a1d",
  Guide: "#0f5643",
  Overline: "#2b8bea",
  BlackThreat: "#c84fe0",
  WhiteThreat: "#0b5fc4",
  Opinion: "#0d3470",
  LesserOpinion: "#3a72b5",
  PaleOpinion: "#e3eefb",
  Loss: "#a3170c",
  ChartGround: "var(--wood-dark)",
  BlackLead: "#242527",
};

const STONE_RADIUS = 0.47 * CELL;

const SHADES: Record<Colour, string[]> = {
  Black: ["#66686b", "#242527", "#060607"],
  White: ["#ffffff", "#f3f0ea", "#c7c1b6"],
};

/** The grain is seeded, so it is the same board every time. */
function grain(): VNode[] {
  let state = 5;
  const random = (): number => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
  return Array.from({ length: 90 }, (_, key) => {
    const x = random() * 100;
    const wander = (): number => x + (random() - 0.5) * 3;
    const path = `M${x},0C${wander()},33 ${wander()},67 ${wander()},100`;
    return (
      <path
        key={key}
        d={path}
        stroke-width={0.1 + random() * 0.6}
        stroke-opacity={0.015 + random() * 0.04}
      />
    );
  });
}

const GRAIN = grain();

/** What every drawing on the page refers to. */
export function Materials(): VNode {
  return (
    <defs>
      <linearGradient id="timber" x2={1} y2={1}>
        <stop class="wood-light" stop-color="#edca8e" />
        <stop class="wood-dark" stop-color="#dbaa62" offset={1} />
      </linearGradient>
      <symbol id="wood" viewBox="0 0 100 100" preserveAspectRatio="none">
        <rect width={100} height={100} fill="url(#timber)" />
        <g fill="none" stroke="#7a4a14">
          {GRAIN}
        </g>
      </symbol>
      <radialGradient id="shadow">
        <stop offset={0.7} stop-color="#201000" stop-opacity={0.5} />
        <stop offset={1} stop-color="#201000" stop-opacity={0} />
      </radialGradient>
      {Object.entries(SHADES).map(([colour, shades]) => (
        <radialGradient key={colour} id={colour} cx={0.325} cy={0.3} r={0.75}>
          {shades.map((shade, index) => (
            <stop key={shade} offset={index / 2} stop-color={shade} />
          ))}
        </radialGradient>
      ))}
    </defs>
  );
}

/** A stone lit from the top left. */
export function Stone({
  colour,
  at,
  radius = STONE_RADIUS,
  look,
}: {
  colour: Colour;
  at: Location;
  radius?: number;
  look?: string;
}): VNode {
  return (
    <g class={look}>
      <circle
        cx={at.x + radius * 0.08}
        cy={at.y + radius * 0.14}
        r={radius * 1.16}
        fill="url(#shadow)"
      />
      <circle cx={at.x} cy={at.y} r={radius} fill={`url(#${colour})`} />
    </g>
  );
}

/** A stone beside text, or an empty ring for no colour. Its rim shows it against any theme. */
export function StoneIcon({ colour }: { colour: Colour | null }): VNode {
  return (
    <svg class="stone-icon" viewBox="-52.5 -52.5 105 105" aria-hidden>
      {colour && <Stone colour={colour} at={{ x: 0, y: 0 }} />}
      <circle class="rim" r={STONE_RADIUS} stroke-dasharray={colour ? undefined : 18.45} />
    </svg>
  );
}
