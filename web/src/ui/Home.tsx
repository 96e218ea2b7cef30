import type { VNode } from "preact";
import type { ButtonView, HomeView } from "../core";
import { SketchPicture } from "./board/Pictures";
import { Button, Caption, IconButton } from "./controls";
import { MenuRow } from "./Forms";
import { Icon, type IconName } from "./icons";

const ICONS: Partial<Record<string, IconName>> = { puzzles: "target", library: "shelf" };

export function HomeScreen({ home }: { home: HomeView }): VNode {
  return (
    <div class="home" data-saved={home.saved.length}>
      <header>
        <div class="bar">
          <div class="titles">
            <h1 tabIndex={-1}>{home.title}</h1>
            <p>{home.tagline}</p>
          </div>
          <IconButton button={home.settings} icon="gear" />
        </div>
        <SketchPicture sketch={home.banner} look="banner" />
      </header>
      <div>
        {home.saved.map(({ resume, progress, sketch }) => (
          <Button key={resume.id} button={resume} look="row saved">
            <SketchPicture sketch={sketch} look="thumbnail" />
            <Caption title={resume.label} line={progress} />
            <Icon name="forward" />
          </Button>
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
        <h2>{home.online_heading}</h2>
        <div class="tiles">
          <Tile button={home.quick_match} icon="bolt" />
          <Tile button={home.invite} icon="send" />
          <Tile button={home.join} icon="link" />
        </div>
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

function Tile({ button, icon }: { button: ButtonView; icon: IconName }): VNode {
  return (
    <Button button={button} look="panel tile">
      <Icon name={icon} />
      {button.label}
    </Button>
  );
}
