import type { Theme } from "../core";

const KEY = "gomoku-theme";

/** Before the first paint, which can't wait for the core to read the settings. */
export function recallTheme(): void {
  let theme: Theme = "System";
  try {
    theme = (localStorage.getItem(KEY) ?? theme) as Theme;
  } catch {
    // A browser that allows no storage has no settings either.
  }
  paint(theme);
}

/** Returns what stops following it. */
export function followTheme(theme: Theme): () => void {
  try {
    localStorage.setItem(KEY, theme);
  } catch {
    // Only the next first paint is the worse for it.
  }
  const [system, apply] = [night(), (): void => paint(theme)];
  apply();
  system.addEventListener("change", apply);
  return () => system.removeEventListener("change", apply);
}

function night(): MediaQueryList {
  return matchMedia("(prefers-color-scheme: dark)");
}

function paint(theme: Theme): void {
  const isDark = theme === "System" ? night().matches : theme === "Dark";
  document.documentElement.className = isDark ? "dark" : "light";
  const bar = document.querySelector<HTMLMetaElement>("meta[name=theme-color]");
  if (bar) bar.content = isDark ? "#171513" : "#f8f3eb";
}
