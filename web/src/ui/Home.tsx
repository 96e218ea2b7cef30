import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import type { ButtonView, HomeView, MenuEntry, SavedGame } from "../core";
import { SketchPicture } from "./board/Pictures";
import { Button, Caption, IconButton } from "./controls";
import { MenuRow } from "./Forms";
import { Icon, type IconName } from "./icons";

const WIDE = "(orientation: landscape) and (min-width: 40em)";
const TALL = "(orientation: portrait) and (min-height: 44.1em)";
const ICONS: Partial<Record<string, IconName>> = {
  puzzles: "target",
  analysis: "lens",
  library: "shelf",
};

export function HomeScreen({ home }: { home: HomeView }): VNode {
  const [isWide, isTall] = [useMatch(WIDE), useMatch(TALL)];
  const isRoomy = isWide || (isTall && home.saved.length === 0);
  const [first, ...others] = home.saved;
  return (
    <div class={isRoomy ? "home roomy" : "home"}>
      <header class="bar">
        <div class="titles">
          <h1 tabIndex={-1}>{home.title}</h1>
          <p>{home.tagline}</p>
        </div>
        {home.daily && <DailyCard daily={home.daily} />}
        <IconButton button={home.settings} icon="gear" />
      </header>
      <div>
        {first && <SavedCard saved={first} />}
        {home.online_games.length > 0 && (
          <div class="panel apart online-games">
            {home.online_games.map((entry) => (
              <MenuRow key={entry.button.id} entry={entry} />
            ))}
          </div>
        )}
        {others.map((saved) => (
          <SavedCard key={saved.resume.id} saved={saved} />
        ))}
        <h2>{home.new_game_heading}</h2>
        {home.modes.map(({ play, summary, options, against_computer }) => (
          <div key={play.id} class="panel mode">
            <Button button={play} look="row">
              <Icon name={against_computer ? "computer" : "people"} />
              <Caption title={play.label} line={summary} />
            </Button>
            <IconButton button={options} icon="sliders" />
          </div>
        ))}
        {home.no_server ? (
          <div class="panel apart">
            <MenuRow entry={home.no_server} icon="link" />
          </div>
        ) : (
          <>
            <h2>{home.online_heading}</h2>
            <div class="tiles">
              <Tile button={home.quick_match} icon="bolt" />
              <Tile button={home.invite} icon="send" />
              <Tile button={home.join} icon="link" />
            </div>
          </>
        )}
        <h2>{home.coach_heading}</h2>
        <div class="panel">
          {home.entries.map((entry) => (
            <MenuRow key={entry.button.id} entry={entry} icon={ICONS[entry.button.id] ?? "book"} />
          ))}
        </div>
      </div>
    </div>
  );
}

function useMatch(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const list = matchMedia(query);
    const update = (): void => setMatches(list.matches);
    update();
    list.addEventListener("change", update);
    return () => list.removeEventListener("change", update);
  }, [query]);
  return matches;
}

function SavedCard({ saved }: { saved: SavedGame }): VNode {
  return (
    <Button button={saved.resume} look="row saved">
      <SketchPicture sketch={saved.sketch} look="thumbnail" />
      <Caption title={saved.resume.label} line={saved.progress} />
      <Icon name="forward" />
    </Button>
  );
}

function DailyCard({ daily }: { daily: MenuEntry }): VNode {
  return (
    <Button button={daily.button} look="daily">
      {daily.sketch && <SketchPicture sketch={daily.sketch} look="thumbnail" />}
      <Caption title={daily.button.label} line={daily.about} />
      {daily.done && <Icon name="tick" label={daily.done} />}
    </Button>
  );
}

function Tile({ button, icon }: { button: ButtonView; icon: IconName }): VNode {
  return (
    <Button button={button} look="panel tile">
      <Icon name={icon} />
      {button.label}
    </Button>
  );
}
