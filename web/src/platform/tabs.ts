import { excuse } from "./excuses";

/**
 * Two tabs would be two sessions over the same files. So an older tab stops, and when it is used
 * again it loads afresh and takes over in its turn.
 */
export function takeOverFromOtherTabs(root: HTMLElement, stop: () => void): void {
  const tabs = new BroadcastChannel("gomoku");
  tabs.postMessage(null);
  tabs.onmessage = () => {
    stop();
    tabs.close();
    root.inert = true;
    excuse("elsewhere");
    for (const use of ["focus", "pointerdown", "keydown"])
      addEventListener(use, () => location.reload());
  };
}
