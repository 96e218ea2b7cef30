/** Returns what keeps the screen awake or lets it sleep. */
export function wakeLock(): (isWanted: boolean) => void {
  let isWanted = false;
  let lock: Promise<WakeLockSentinel | null> | null = null;
  let wasRefused = false;

  const follow = (): void => {
    // A hidden page loses its lock, and must ask again when it is back.
    if (!isWanted || document.hidden || !("wakeLock" in navigator)) {
      void lock?.then((held) => held?.release());
      lock = null;
      return;
    }
    lock ??= navigator.wakeLock.request("screen").then(
      (held) => {
        // The system may take it back, as when the battery runs low.
        held.onrelease = () => (wasRefused = true);
        wasRefused = false;
        return held;
      },
      () => {
        wasRefused = true;
        return null;
      },
    );
  };
  // Safari grants it only to a gesture, so each one is a chance to ask again.
  const askAgain = (): void => {
    if (!wasRefused) return;
    void lock?.then((held) => held?.release());
    lock = null;
    wasRefused = false;
    follow();
  };
  for (const gesture of ["pointerup", "click", "keydown"])
    addEventListener(gesture, askAgain, true);

  return (wanted) => {
    isWanted = wanted;
    follow();
  };
}
