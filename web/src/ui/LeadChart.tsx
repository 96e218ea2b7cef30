import type { VNode } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Chart, Drawing } from "../core";
import { Figures, viewBox } from "./board/Painter";
import { Shell } from "./controls";

/** Who stood better: black above the middle, white below. An unseen slider over it picks the position. */
export function LeadChart({ chart }: { chart: Chart }): VNode {
  const { send } = useContext(Shell);
  const last = chart.leads.length - 1;
  return (
    <div class="chart">
      <Stretched drawing={chart.drawing} />
      {chart.progress !== null && <progress max={100} value={chart.progress} aria-hidden />}
      <input
        type="range"
        max={last}
        value={chart.stones}
        aria-label={chart.label}
        aria-valuetext={chart.value}
        onInput={({ currentTarget }) =>
          send({ kind: "Scrub", stones: currentTarget.valueAsNumber })
        }
      />
    </div>
  );
}

/** Fills a frame of any shape. SVG's own stretching would turn the dots into ovals. */
function Stretched({ drawing }: { drawing: Drawing }): VNode {
  const frame = useRef<SVGSVGElement>(null);
  const [aspect, setAspect] = useState(1);
  useLayoutEffect(() => {
    const svg = frame.current;
    if (!svg) return;
    const measure = (): void => {
      const { width, height } = svg.getBoundingClientRect();
      if (height > 0) setAspect(width / height);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(svg.parentElement ?? svg);
    measure();
    return () => observer.disconnect();
  }, []);
  const stretch = (aspect * drawing.height) / drawing.width;
  return (
    <svg ref={frame} viewBox={viewBox(drawing, stretch)} aria-hidden>
      <Figures drawing={drawing} stretch={stretch} />
    </svg>
  );
}
