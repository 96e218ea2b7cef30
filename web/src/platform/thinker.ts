import type { Event, Job, Send } from "../core";
import { asset } from "./addresses";

/** Runs one job at a time on a worker. A busy worker hears no message, so it is replaced. */
export class Thinker {
  private worker: Worker | null = null;
  private running: number | null = null;

  constructor(
    private readonly core: WebAssembly.Module,
    private readonly send: Send,
  ) {}

  start(job: Job): void {
    this.running = job.id;
    this.worker ??= this.hire();
    this.worker.postMessage(JSON.stringify(job));
  }

  cancel(id: number): void {
    if (id !== this.running) return;
    this.worker?.terminate();
    this.worker = this.running = null;
  }

  private hire(): Worker {
    const worker = new Worker(asset(THINKER_NAME));
    worker.postMessage(this.core);
    worker.onmessage = ({ data }: MessageEvent<string>) => {
      if (worker === this.worker) this.running = null;
      this.send(JSON.parse(data) as Event);
    };
    worker.onerror = () => {
      const id = this.running;
      if (worker !== this.worker || id === null) return;
      this.cancel(id);
      this.send({ kind: "JobDone", id, output: [] });
    };
    return worker;
  }
}
