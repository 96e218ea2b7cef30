// The screens that are lists: options, settings and menus.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type {
  Fact,
  MenuEntry,
  MenuSection,
  MenuView,
  OptionGroup,
  OptionsView,
  Selectable,
  SettingsView,
} from "../core";
import { SketchPicture } from "./board/Pictures";
import { Button, Caption, IconButton, Rows, TopBar, usePress } from "./controls";
import { Icon, type IconName } from "./icons";

export function OptionsScreen({ options }: { options: OptionsView }): VNode {
  const steppers = useRef<HTMLDivElement>(null);
  const choiceAbove = options.groups.at(-1)?.values.find((value) => value.selected)?.button.id;
  const shownChoice = useRef(choiceAbove);
  useLayoutEffect(() => {
    if (choiceAbove !== shownChoice.current) steppers.current?.scrollIntoView({ block: "nearest" });
    shownChoice.current = choiceAbove;
  }, [choiceAbove]);
  return (
    <div class="form">
      <TopBar title={options.title} />
      <Rows>
        {options.picture && <SketchPicture sketch={options.picture} look="picture" />}
        {options.intro && (
          <div class="panel">
            <FactRow fact={options.intro} />
          </div>
        )}
        {options.entries.length > 0 && (
          <div class="panel apart">
            {options.entries.map((entry) => (
              <MenuRow key={entry.button.id} entry={entry} />
            ))}
          </div>
        )}
        {options.groups.map((group) => (
          <Option key={group.heading} group={group} />
        ))}
        {options.steppers.length > 0 && (
          <div ref={steppers} class="panel apart">
            {options.steppers.map(({ label, value, less, more }) => (
              <div key={label} class="row stepper" aria-live="polite">
                <Caption title={value} line={label} />
                <IconButton button={less} icon="minus" />
                <IconButton button={more} icon="plus" />
              </div>
            ))}
          </div>
        )}
      </Rows>
      <footer class="choices">
        <Button button={options.start} look="primary" />
      </footer>
    </div>
  );
}

export function SettingsScreen({ settings }: { settings: SettingsView }): VNode {
  return (
    <div class="form">
      <TopBar title={settings.title} />
      <Rows>
        <div class="panel apart" hidden={settings.switches.length === 0}>
          {settings.switches.map((item) => (
            <Switch key={item.button.id} item={item} />
          ))}
        </div>
        {settings.groups.map((group) => (
          <Option key={group.heading} group={group} />
        ))}
        {settings.sections.map((section) => (
          <Section key={section.heading} section={section} />
        ))}
      </Rows>
    </div>
  );
}

export function MenuScreen({ menu }: { menu: MenuView }): VNode {
  useLayoutEffect(() => {
    if (menu.place)
      document.querySelector(`[data-id=${menu.place}]`)?.scrollIntoView({ block: "center" });
  }, [menu.place]);
  // Another page of a list starts at its top.
  const first = menu.sections.at(-1)?.entries.find(({ sketch }) => sketch)?.button.id;
  const isTurned = menu.sections.some(({ entries }) =>
    entries.some((it) => it.button.id === "previous"),
  );
  useLayoutEffect(() => {
    if (isTurned && !menu.place) document.querySelector(".rows")?.scrollTo(0, 0);
  }, [first]);
  return (
    <div class="form">
      <TopBar title={menu.title} />
      <Rows isText={menu.sections.every(({ entries }) => entries.length === 0)}>
        {menu.sections.map((section) => (
          <Section key={section.heading} section={section} />
        ))}
      </Rows>
    </div>
  );
}

function Section({ section }: { section: MenuSection }): VNode {
  return (
    <>
      <h2>{section.heading}</h2>
      <div class="panel">
        {section.facts.map((fact) => (
          <FactRow key={fact.label} fact={fact} />
        ))}
        {section.entries.map((entry) => (
          <MenuRow key={entry.button.id} entry={entry} />
        ))}
      </div>
    </>
  );
}

export function MenuRow({ entry, icon }: { entry: MenuEntry; icon?: IconName }): VNode {
  return (
    <Button button={entry.button} look="row">
      {icon && <Icon name={icon} />}
      {entry.sketch && <SketchPicture sketch={entry.sketch} look="thumbnail" />}
      <Caption title={entry.button.label} line={entry.about} percent={entry.percent} />
      {entry.done ? (
        <Icon name="tick" label={entry.done} />
      ) : (
        entry.button.enabled && <Icon name="forward" />
      )}
    </Button>
  );
}

function FactRow({ fact }: { fact: Fact }): VNode {
  return (
    <p class="row">
      <Caption title={fact.label} line={fact.value} percent={fact.percent} />
    </p>
  );
}

/** One option's values side by side, over the line that explains the selected one. */
function Option({ group }: { group: OptionGroup }): VNode {
  const about = group.values.find((value) => value.selected)?.about;
  return (
    <>
      <h2>{group.heading}</h2>
      <div class="chips" role="radiogroup" aria-label={group.heading}>
        {group.values.map((value) => (
          <label key={value.button.id} data-id={value.button.id}>
            <Input item={value} type="radio" name={group.heading} />
            {value.button.label}
          </label>
        ))}
      </div>
      {about && (
        <p class="explanation" aria-live="polite">
          {about}
        </p>
      )}
    </>
  );
}

function Switch({ item }: { item: Selectable }): VNode {
  return (
    <label class="row" data-id={item.button.id}>
      <Input item={item} type="checkbox" role="switch" />
      <Caption title={item.button.label} line={item.about} />
    </label>
  );
}

type Kind = { type: "radio"; name: string } | { type: "checkbox"; role: "switch" };

function Input({ item, ...kind }: { item: Selectable } & Kind): VNode {
  const press = usePress();
  return (
    <input
      {...kind}
      checked={item.selected}
      disabled={!item.button.enabled}
      onChange={() => press(item.button)}
    />
  );
}
