// Runs in the page before the app does. It puts chance, time, thinking, storage faults and the
// network in the test's hands, and leaves the app's own files as they ship.

export function instrument() {
  if (location.protocol === "about:") return;
  const saved = JSON.parse(sessionStorage.test ?? "{}");
  const test = (window.test = {
    now: 0,
    clicks: 0,
    haptics: 0,
    fetches: 0,
    ...saved,
    busy: 0,
    timers: [],
    heldJobs: [],
    requests: [],
    shared: null,
    hidden: false,
  });
  test.remember = (changes) => {
    const { now, clicks, haptics, fetches, holdThinking, holdClock, breakWrites } = test;
    const kept = { now, clicks, haptics, fetches, holdThinking, holdClock, breakWrites };
    kept.languages = test.languages;
    sessionStorage.test = JSON.stringify({ ...kept, ...changes });
    // A kill gives the app no last word.
    test.isKilled = true;
  };
  addEventListener("visibilitychange", (event) => test.isKilled && event.stopPropagation(), true);
  const wrap = (owner, name, wrapper) => {
    const real = owner[name];
    owner[name] = function (...values) {
      return wrapper(() => real.apply(this, values), this, ...values);
    };
  };

  wrap(crypto, "getRandomValues", (real, _, array) =>
    array instanceof BigUint64Array ? array.fill(BigInt(test.seed)) : real(),
  );
  addEventListener("DOMContentLoaded", () =>
    document.querySelector("[name=gomoku-server]")?.remove(),
  );
  Object.defineProperty(document, "hidden", { get: () => test.hidden });
  test.languages ??= navigator.languages;
  Object.defineProperty(navigator, "languages", { get: () => test.languages });
  navigator.share = async ({ text }) => void (test.shared = text);
  navigator.wakeLock.request = async () => {
    if (test.refusesWakeLock) throw new DOMException("", "NotAllowedError");
    test.isAwake = true;
    return { release: () => (test.isAwake = false) };
  };
  navigator.vibrate = () => test.haptics++;
  AudioBufferSourceNode.prototype.start = () => test.clicks++;
  Object.defineProperty(BaseAudioContext.prototype, "state", { value: "running" });

  const pause = (test.realTimer = setTimeout.bind(window));
  Date.now = () => test.now;
  // Fingers keep a time of their own, which no game's clock is charged.
  performance.now = () => window.skippedMs ?? 0;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get: () => performance.now() - (test.lagMs ?? 0),
  });
  window.setTimeout = (run, millis) => {
    test.timers.push({ due: test.now + millis, run });
    test.timers.sort((one, other) => one.due - other.due);
  };

  wrap(IDBObjectStore.prototype, "put", (real) => {
    if (test.breakWrites) throw new DOMException("", "QuotaExceededError");
    return real();
  });
  wrap(IDBDatabase.prototype, "transaction", (real) => {
    const transaction = real();
    test.busy++;
    for (const end of ["complete", "abort"]) transaction.addEventListener(end, () => test.busy--);
    return transaction;
  });

  for (const [owner, name] of [
    [Blob.prototype, "arrayBuffer"],
    [Response.prototype, "text"],
    [navigator.clipboard, "readText"],
  ]) {
    wrap(owner, name, (real) => {
      test.busy++;
      return real().finally(() => test.busy--);
    });
  }

  const finish = (worker) => {
    test.busy -= worker.isBusy ? 1 : 0;
    worker.isBusy = false;
  };
  wrap(Worker.prototype, "terminate", (real, worker) => {
    test.heldJobs = test.heldJobs.filter((job) => job.worker !== worker);
    finish(worker);
    real();
  });
  wrap(Worker.prototype, "postMessage", (real, worker, message) => {
    if (typeof message === "string") return test.heldJobs.push({ worker, real });
    worker.addEventListener("message", () => finish(worker));
    return real();
  });

  wrap(window, "fetch", (real, _, url, options) => {
    if (!String(url).includes("/v1/")) {
      test.busy++;
      return real().finally(() => test.busy--);
    }
    test.fetches++;
    return new Promise((resolve, reject) => {
      const request = {
        line: `${options.method} ${url} ${options.body ?? ""}`.trim(),
        resolve,
        reject,
      };
      test.requests.push(request);
      options.signal.onabort = () => (test.requests = test.requests.filter((it) => it !== request));
    });
  });
  AbortSignal.timeout = () => new AbortController().signal;

  const yieldToPage = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  /** Runs everything that isn't held, to its end. */
  test.settle = async () => {
    for (let quietRounds = 0; quietRounds < 3; quietRounds++) {
      await yieldToPage();
      const [job, timer] = [test.heldJobs[0], test.timers[0]];
      if (test.busy > 0 || document.querySelector("#app:empty, [data-screen=loading]")) {
        await new Promise((resolve) => pause(resolve, 1));
      } else if (job && (!test.holdThinking || test.jobsToRun-- > 0)) {
        test.heldJobs.shift();
        test.busy++;
        job.worker.isBusy = true;
        job.real();
      } else if (timer && (timer.due <= test.now || !test.holdClock)) {
        test.now = Math.max(test.now, timer.due);
        test.timers.shift().run();
      } else {
        continue;
      }
      quietRounds = -1;
    }
  };
}
