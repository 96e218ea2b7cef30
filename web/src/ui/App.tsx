import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { AppView, Screen, Send, Status } from "../core";
import { followTheme } from "../platform/theme";
import { Materials } from "./board/Materials";
import { Shell } from "./controls";
import { placeFocus } from "./focus";
import { MenuRow, MenuScreen, OptionsScreen, SettingsScreen } from "./Forms";
import { GameScreen } from "./Game";
import { HomeScreen } from "./Home";
import { LobbyScreen } from "./Lobby";
import { Prompt } from "./Prompt";
import { StudyScreen } from "./Study";

/** The whole interface, as a function of the core's view. */
export function App({ view, send }: { view: AppView; send: Send }): VNode {
  const { screen, dialog, back } = view;
  const page = screen.kind === "Menu" ? screen.menu.title : screen.kind;
  const theme = screen.kind === "Loading" ? null : view.theme;
  const place = screen.kind === "Menu" ? screen.menu.place : null;
  useLayoutEffect(() => {
    placeFocus();
    if (place)
      document.querySelector<HTMLElement>(`[data-id=${place}]`)?.focus({ preventScroll: true });
  }, [page]);
  useLayoutEffect(() => {
    // The control that had the focus has gone.
    if (document.activeElement === document.body) placeFocus();
  });
  useLayoutEffect(() => (theme ? followTheme(theme) : undefined), [theme]);
  useLayoutEffect(() => {
    if (view.language) document.documentElement.lang = view.language;
  }, [view.language]);
  const status = statusOf(screen);
  const topic = view.news?.about ?? status?.headline;
  useLayoutEffect(() => {
    const count = view.games_waiting > 0 ? `(${view.games_waiting}) ` : "";
    document.title = count + (topic ? `${topic} – Gomoku` : "Gomoku");
  }, [topic, view.games_waiting]);
  return (
    <Shell.Provider value={{ send, back }}>
      <svg class="unseen" aria-hidden>
        <Materials />
      </svg>
      <main key={page} data-screen={screen.kind.toLowerCase()}>
        {content(screen)}
      </main>
      <aside class="news" aria-live="polite">
        {view.news && <MenuRow entry={view.news} />}
      </aside>
      <Announcer words={status?.spoken} isCovered={dialog !== null} />
      {dialog && <Prompt key={dialog.title} dialog={dialog} />}
    </Shell.Provider>
  );
}

/** It outlives the screens, since a new live region is not read out. Nor is one behind a dialog. */
function Announcer({ words, isCovered }: { words: string | undefined; isCovered: boolean }): VNode {
  const [wasCovered, setWasCovered] = useState(false);
  const shown = useRef(words);
  if (!isCovered && !wasCovered) shown.current = words;
  useLayoutEffect(() => {
    // A frame must be shown without the dialog first.
    requestAnimationFrame(() => requestAnimationFrame(() => setWasCovered(isCovered)));
  }, [isCovered]);
  return (
    <p class="unseen" role="status">
      {shown.current}
    </p>
  );
}

function statusOf(screen: Screen): Status | null {
  if (screen.kind === "Game") return screen.game.status;
  if (screen.kind === "Study") return screen.study.status;
  return screen.kind === "Lobby" ? screen.lobby.status : null;
}

function content(screen: Screen): VNode | null {
  switch (screen.kind) {
    case "Loading":
      return null;
    case "Home":
      return <HomeScreen home={screen.home} />;
    case "Options":
      return <OptionsScreen options={screen.options} />;
    case "Settings":
      return <SettingsScreen settings={screen.settings} />;
    case "Menu":
      return <MenuScreen menu={screen.menu} />;
    case "Lobby":
      return <LobbyScreen lobby={screen.lobby} />;
    case "Game":
      return <GameScreen game={screen.game} />;
    case "Study":
      return <StudyScreen study={screen.study} />;
  }
}
