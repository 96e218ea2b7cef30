import type { Job, Send } from "../core";
import { asset } from "./addresses";

/** A job this short is waited for, so that the worker keeps what its engine has learnt. */
const SHORT_MS = 100;

/** Runs one job at a time on a worker. A busy worker hears no message, so a cancel replaces it. */
export class Thinker {
  private worker: Worker | null = null;
  private running: Job | null = null;
  /** It waits for a short job that has been cancelled. */
  private next: Job | null = null;

  constructor(
    private readonly core: WebAssembly.Module,
    private readonly send: Send,
  ) {}

  start(job: Job): void {
    this.next = job;
    if (this.running) return;
    [this.running, this.next] = [job, null];
    this.worker ??= this.hire();
    this.worker.postMessage(JSON.stringify(job));
  }

  cancel(id: number): void {
    if (id === this.next?.id) this.next = null;
    if (id === this.running?.id && (this.running.time_limit_ms ?? Infinity) > SHORT_MS)
      this.dismiss();
  }

  private dismiss(): void {
    this.worker?.terminate();
    this.worker = this.running = null;
  }

  private finish({ id }: Job, output: Uint8Array): void {
    this.running = null;
    if (this.next) this.start(this.next);
    this.send({ kind: "JobDone", id, output });
  }

  private hire(): Worker {
    const worker = new Worker(asset(THINKER_NAME));
    worker.postMessage(this.core);
    worker.onmessage = ({ data }: MessageEvent<Uint8Array>) => {
      if (worker === this.worker && this.running) this.finish(this.running, data);
    };
    worker.onerror = () => {
      const job = this.running;
      if (worker !== this.worker || !job) return;
      this.dismiss();
      this.finish(job, new Uint8Array());
    };
    return worker;
  }
}
