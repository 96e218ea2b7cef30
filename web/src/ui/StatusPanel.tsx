import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Status } from "../core";
import { StoneIcon } from "./board/Materials";

/** Whose turn it is or who won, and what to do about it. */
export function StatusPanel({ status, isResult }: { status: Status; isResult?: boolean }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const refit = (): void => {
      if (box.current) fit(box.current);
    };
    refit();
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  }, [status.headline, status.notice, status.detail, isResult]);
  return (
    <div ref={box} class={isResult ? "status result" : "status"}>
      <p class={status.celebrates ? "headline celebrated" : "headline"}>
        {status.stone && <StoneIcon colour={status.stone} />}
        {status.headline}
      </p>
      {status.notice && <p class="notice">{status.notice}</p>}
      {status.detail && <p class="detail">{status.detail}</p>}
    </div>
  );
}

/** Long words are set smaller. Only if the user's text is large can they still need scrolling. */
function fit(box: HTMLElement): void {
  const fits = [1, 0.93, 0.86].some((scale) => {
    box.style.setProperty("--fit", String(scale));
    return box.scrollHeight <= box.clientHeight;
  });
  if (fits) box.removeAttribute("tabindex");
  else box.tabIndex = 0;
}
