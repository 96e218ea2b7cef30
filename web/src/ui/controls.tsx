import { createContext, type ComponentChildren, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { ButtonView, Send } from "../core";
import { Icon, type IconName } from "./icons";

/** What any part of a screen may need: a way to reach the core, and the view's Back button. */
export const Shell = createContext<{ send: Send; back: ButtonView | null }>({
  send: () => undefined,
  back: null,
});

export function usePress(): (button: ButtonView) => void {
  const { send } = useContext(Shell);
  return ({ id, enabled }) => {
    if (enabled) send({ kind: "Press", id });
  };
}

interface ButtonProps {
  button: ButtonView;
  look: string;
  /** For a screen reader, if the button shows no text. */
  label?: string;
  /** It makes the button a switch. */
  isOn?: boolean;
  isTabStop?: boolean;
  children?: ComponentChildren;
}

/** A disabled one can keep the focus, so that a keyboard does not lose its place. */
export function Button(props: ButtonProps): VNode {
  const { button, look, label, isOn, isTabStop = true, children } = props;
  const press = usePress();
  return (
    <button
      type="button"
      class={look}
      data-id={button.id}
      title={label}
      aria-label={label}
      tabIndex={isTabStop ? undefined : -1}
      aria-pressed={isOn}
      aria-disabled={!button.enabled}
      onClick={() => press(button)}
    >
      {children ?? button.label}
    </button>
  );
}

export function IconButton({
  button,
  icon,
}: {
  button: ButtonView | null;
  icon: IconName;
}): VNode | null {
  return (
    button && (
      <Button button={button} look="round" label={button.label}>
        <Icon name={icon} />
      </Button>
    )
  );
}

/** An icon over its label. */
export function Tool({ button, isOn, children }: Omit<ButtonProps, "look">): VNode {
  return (
    <Button button={button} look="tool" isOn={isOn}>
      {children}
      <span>{button.label}</span>
    </Button>
  );
}

/** Buttons that share a row equally. */
export function Choices({ choices }: { choices: ButtonView[] }): VNode {
  return (
    <div class="choices">
      {choices.map((choice) => (
        <Button key={choice.id} button={choice} look={choice.leads ? "primary" : "secondary"} />
      ))}
    </div>
  );
}

/** A title over a quieter line, and a bar for what that line counts. */
export function Caption(props: {
  title: string;
  line: string | null;
  percent?: number | null;
}): VNode {
  const { title, line, percent = null } = props;
  return (
    <span class="caption">
      <span class="title">{title}</span>
      {line && <span class="line">{line}</span>}
      {percent !== null && <span class="meter" style={{ "--done": `${percent}%` }} />}
    </span>
  );
}

/** What scrolls on a page. With no control in it, it must take the focus for a keyboard to scroll it. */
export function Rows({
  children,
  isText,
}: {
  children: ComponentChildren;
  isText?: boolean;
}): VNode {
  return (
    <div class="rows" tabIndex={isText ? 0 : undefined}>
      {children}
    </div>
  );
}

export function TopBar(props: {
  title: string;
  subtitle?: string | null;
  children?: ComponentChildren;
}): VNode {
  return (
    <header class="bar">
      <IconButton button={useContext(Shell).back} icon="back" />
      <div class="titles">
        <h1 tabIndex={-1}>{props.title}</h1>
        {props.subtitle && <p class="subtitle">{props.subtitle}</p>}
      </div>
      {props.children}
    </header>
  );
}
