/** Returns what keeps the screen awake or lets it sleep. A browser may refuse, and need not say why. */
export function wakeLock(): (isWanted: boolean) => void {
  let lock: Promise<WakeLockSentinel | null> | null = null;
  return (isWanted) => {
    // A hidden page loses its lock, and must ask again when it is back.
    if (isWanted && !document.hidden && "wakeLock" in navigator) {
      lock ??= navigator.wakeLock.request("screen").catch(() => null);
    } else {
      void lock?.then((held) => held?.release());
      lock = null;
    }
  };
}
