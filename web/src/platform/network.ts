import { causeOf, type Event, type HttpRequest } from "../core";

export class Network {
  private readonly out = new Map<number, AbortController>();

  async fetch(request: HttpRequest): Promise<Event> {
    const { id, method, body, authorization } = request;
    const controller = new AbortController();
    const timeout = AbortSignal.timeout(request.timeout_ms);
    timeout.onabort = () => controller.abort(timeout.reason);
    this.out.set(id, controller);
    try {
      const response = await fetch(request.url, {
        method,
        body,
        headers: { authorization, "content-type": "application/json" },
        signal: controller.signal,
        cache: "no-store",
        credentials: "omit",
        redirect: "error",
      });
      return {
        kind: "Fetched",
        id,
        status: response.status,
        body: await read(response, request.max_reply_bytes),
      };
    } catch (error) {
      return {
        kind: "FetchFailed",
        id,
        cause: causeOf(controller.signal.reason ?? error, "no-connection"),
      };
    } finally {
      this.out.delete(id);
    }
  }

  cancel(id: number): void {
    this.out.get(id)?.abort();
  }
}

async function read(response: Response, limit: number): Promise<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  while (reader && text.length < limit) {
    const { done, value } = await reader.read();
    if (done) return text;
    text += value;
  }
  await reader?.cancel();
  return text;
}
