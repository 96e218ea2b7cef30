import { Session, type Answer } from "../generated/gomoku_web";
import type { AppView, Effect, Event } from "./core";
import { builtInServer, HOME } from "./platform/addresses";
import { paste, pickFile, shareFile, sharePicture, shareText } from "./platform/exchange";
import { excuse } from "./platform/excuses";
import { Feedback } from "./platform/feedback";
import { exportedFile, readFile, writeExport } from "./platform/files";
import { transact } from "./platform/library-store";
import { Network } from "./platform/network";
import { Storage } from "./platform/storage";
import { Thinker } from "./platform/thinker";
import { Touches } from "./platform/touches";

/** In the address of a page that was loaded again because the core had failed. */
const AFTER_FAULT = "#fault";

/** In this form the core reads an event without first copying it whole. */
function forSerde({ kind, ...fields }: Event): unknown {
  return Object.keys(fields).length > 0 ? { [kind]: fields } : kind;
}

/** Sends events to the core, and carries out its effects. */
export class Driver {
  private session: Session | null = new Session(
    crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n,
  );
  private show: (view: AppView) => void = () => undefined;
  private view: AppView | null = null;
  private isRecovering = location.hash === AFTER_FAULT;
  private readonly storage = new Storage();
  private readonly network = new Network();
  private readonly feedback = new Feedback();
  private readonly touches = new Touches();
  private readonly thinker: Thinker;

  constructor(core: WebAssembly.Module) {
    this.thinker = new Thinker(core, this.send);
  }

  launch(show: (view: AppView) => void): void {
    this.show = show;
    if (this.isRecovering) {
      history.replaceState(history.state, "", HOME);
      this.ask((session) => session.reportFault());
    }
    const secret = [...crypto.getRandomValues(new Uint8Array(32))];
    this.send({ kind: "Launch", secret, server: builtInServer() });
  }

  /** For what a finger or a key did. */
  readonly input = (event: Event): void => {
    const { time, place } = this.touches.take();
    if (this.session?.admits(forSerde(event), time, place?.x, place?.y)) this.send(event);
    // A switch or a slider has moved by itself, and must go back.
    else if (this.view) this.show(this.view);
  };

  readonly send = (event: Event): void => {
    if (event.kind === "Press") this.isRecovering = false;
    this.ask((session) => session.update(forSerde(event), Date.now()));
  };

  /** Nothing is saved or sent after this. */
  stop(): void {
    this.session = null;
  }

  private ask(question: (session: Session) => Answer): void {
    if (!this.session) return;
    let view: AppView;
    let effects: Effect[];
    try {
      const answer = question(this.session);
      view = JSON.parse(answer.view) as AppView;
      effects = answer.effects as Effect[];
      answer.free();
    } catch (error) {
      this.recover(error);
      return;
    }
    // Showing a view can cause an event, whose effects must come after these.
    for (const effect of effects) this.carryOut(effect);
    this.view = view;
    this.show(view);
  }

  /** After a panic the core's memory can't be trusted, but its saves can. */
  private recover(error: unknown): void {
    console.error(error);
    this.stop();
    if (this.isRecovering) {
      excuse("failure");
    } else {
      history.replaceState(history.state, "", new URL(AFTER_FAULT, HOME));
      location.reload();
    }
  }

  private carryOut(effect: Effect): void {
    switch (effect.kind) {
      case "Read":
      case "Write":
      case "Rename":
      case "Remove":
      case "List":
        void this.storage.carryOut(effect).then(this.send);
        break;
      case "Transact":
        void transact(effect.transaction).then(this.send);
        break;
      case "ReadFile":
        void readFile(effect.file).then(this.send);
        break;
      case "WriteExport":
        void writeExport(effect).then(this.send);
        break;
      case "ShareExport":
        shareFile(exportedFile(effect.name), this.send);
        break;
      case "Think":
        this.thinker.start(effect.job);
        break;
      case "Fetch":
        void this.network.fetch(effect.request).then(this.send);
        break;
      case "Cancel":
        this.thinker.cancel(effect.id);
        this.network.cancel(effect.id);
        break;
      case "Timer":
        setTimeout(() => this.send({ kind: "TimerDone", id: effect.id }), effect.millis);
        break;
      case "Click":
        this.feedback.click();
        break;
      case "Vibrate":
        this.feedback.vibrate(effect.haptic);
        break;
      case "ShareText":
        shareText(effect.text, this.send);
        break;
      case "ShareFile":
        shareFile(new File([effect.bytes], effect.name), this.send);
        break;
      case "SharePicture":
        sharePicture(effect.name, effect.board, this.send);
        break;
      case "Paste":
        void paste(this.send);
        break;
      case "PickFile":
        pickFile(this.send);
    }
  }
}
