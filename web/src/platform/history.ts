import type { AppView, Send } from "../core";
import { HOME } from "./addresses";

const INSIDE = "inside";

/**
 * Makes the browser's Back press the view's own, by keeping one entry above the first while the
 * view has one. Returns what must hear of every view.
 */
export function followHistory(send: Send): (view: AppView) => void {
  let back: string | undefined;
  let isLeavingEntry = false;
  let showsInvitation = true;
  const keepEntry = (): void => {
    // From here on the saves know the game, and loading its link again could only disturb a later one.
    if (!showsInvitation && location.pathname.startsWith(`${HOME.pathname}g/`))
      history.replaceState(history.state, "", HOME);
    const isInside = history.state === INSIDE;
    if (isLeavingEntry || isInside === (back !== undefined)) return;
    isLeavingEntry = isInside;
    if (isInside) history.back();
    else history.pushState(INSIDE, "");
  };
  addEventListener("popstate", () => {
    const isByUser = !isLeavingEntry && history.state !== INSIDE;
    isLeavingEntry = false;
    if (isByUser && back !== undefined) send({ kind: "Press", id: back });
    keepEntry();
  });
  return (view) => {
    if (view.screen.kind === "Loading") return;
    back = view.back?.id;
    const lobby = view.screen.kind === "Lobby" && !view.dialog ? view.screen.lobby : null;
    showsInvitation &&= lobby !== null && (lobby.is_busy || lobby.open_in_app !== null);
    keepEntry();
  };
}
