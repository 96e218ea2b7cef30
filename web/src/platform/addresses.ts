/** The folder that the app is served from. It need not be the root, nor the page's own. */
export const HOME = new URL("..", (document.currentScript as HTMLScriptElement).src);

/** The address of a file that the build put beside the script. */
export function asset(name: string): URL {
  return new URL(`assets/${name}`, HOME);
}

/** The server for online play, as the page names it. */
export function builtInServer(): string | null {
  const named = document.querySelector<HTMLMetaElement>("meta[name=gomoku-server]")?.content;
  if (named === undefined || named === "auto") return null;
  return named === "/" ? location.origin : named;
}
