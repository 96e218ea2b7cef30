import type { VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Dialog } from "../core";
import { Button, Shell, usePress } from "./controls";

export function Prompt({ dialog }: { dialog: Dialog }): VNode {
  const { title, message, field, accept, decline } = dialog;
  const { send } = useContext(Shell);
  const press = usePress();
  const box = useRef<HTMLDialogElement>(null);
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  // A browser may close it by itself, and the next dialog may have the same title.
  useLayoutEffect(() => {
    if (!box.current?.open) box.current?.showModal();
  });
  // Closing it gives the focus back.
  useLayoutEffect(() => {
    const opened = box.current;
    return () => opened?.close();
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (input.current) send({ kind: "Entered", text: input.current.value });
    else press(accept);
  };
  // Shift makes it a new line.
  const submitOnEnter = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) submit(event);
  };
  return (
    <dialog
      ref={box}
      aria-labelledby="prompt-title"
      aria-describedby="prompt-message"
      onCancel={(event) => {
        event.preventDefault();
        press(decline ?? accept);
      }}
    >
      <form onSubmit={submit}>
        <h2 id="prompt-title">{title}</h2>
        <p id="prompt-message" aria-live="polite">
          {message}
        </p>
        {field && (
          <label class="field">
            {field.label}
            {field.is_prose ? (
              <textarea ref={input} defaultValue={field.text} rows={4} onKeyDown={submitOnEnter} />
            ) : (
              <input
                ref={input}
                defaultValue={field.text}
                inputMode={field.is_name ? "text" : "url"}
                autocapitalize={field.is_name ? "words" : "none"}
                autocomplete="off"
                spellcheck={false}
              />
            )}
          </label>
        )}
        <div class="answers">
          {decline && <Button button={decline} look="quiet" />}
          <button class="quiet" data-id={accept.id}>
            {accept.label}
          </button>
        </div>
      </form>
    </dialog>
  );
}
