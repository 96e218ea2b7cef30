// Real Chromium, on the built app and the real server that `cargo xtask test web` starts.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { instrument } from "./instruments.js";

export const SERVER = process.env.GOMOKU_TEST_SERVER;
assert(SERVER, "run these tests with `cargo xtask test web`");

const browser = await chromium.launch({
  executablePath: process.env.GOMOKU_CHROMIUM,
  args: ["--disable-gpu"],
});
after(() => browser.close());

/** The lines of a file in the repository's tests/ that are neither blank nor comments. */
export function commands(path) {
  const lines = fs.readFileSync(`../tests/${path}`, "utf8").split("\n");
  return lines
    .map((line, index) => ({ line, number: index + 1 }))
    .filter(({ line }) => /^[^#]/.test(line));
}

/** One person's browser. An error in its page fails the test. */
export class Visitor {
  /** With `isInstrumented`, only the test moves time and answers requests. */
  static async arrive(test, { isInstrumented = false, ...options } = {}) {
    const context = await browser.newContext({
      viewport: { width: 393, height: 852 },
      serviceWorkers: "block",
      reducedMotion: "reduce",
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    context.setDefaultTimeout(60_000);
    await context.addInitScript(
      isInstrumented
        ? instrument
        : () => {
            const real = performance.now.bind(performance);
            performance.now = () => real() + (window.skippedMs ?? 0);
            Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() });
          },
    );
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error()));
    context.on(
      "console",
      (line) => /Content Security Policy/.test(line.text()) && errors.push(line.text()),
    );
    test.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    const page = await context.newPage();
    // Any page of the server's will do to reach the app's storage before the app starts.
    if (isInstrumented) await page.goto(`${SERVER}/health`);
    return Object.assign(new Visitor(), { context, page, ...options });
  }

  async open(address = SERVER) {
    await this.page.goto(address);
    await this.page.waitForSelector("h1");
  }

  async launch(seed) {
    this.seed = seed;
    await this.page.evaluate((seed) => window.test.remember({ seed }), seed);
    await this.open();
    await this.settle();
  }

  settle() {
    return this.page.evaluate(() => window.test?.settle());
  }

  /** Changes the instruments. */
  async set(changes) {
    await this.page.evaluate((changes) => void Object.assign(window.test, changes), changes);
    await this.settle();
  }

  /** Runs three of the jobs that are held. */
  async think() {
    await this.set({ jobsToRun: 3 });
    await this.set({ jobsToRun: 0 });
  }

  /** The middle of a button or a point, once that is in sight with nothing over it. */
  async middle(word) {
    const selector = /^[a-t]\d+$/.test(word) ? `[data-point=${word}]` : `[data-id=${word}]`;
    const find = (selector) => {
      const element = document.querySelector(selector);
      element?.scrollIntoView({ block: "nearest" });
      const box = element?.getBoundingClientRect();
      const middle = box && [box.x + box.width / 2, box.y + box.height / 2];
      return middle && element.contains(document.elementFromPoint(...middle)) && middle;
    };
    return (
      (await this.page.evaluate(find, selector)) ||
      (await this.page.waitForFunction(find, selector)).jsonValue()
    );
  }

  /** Lets the time pass that a person takes between two inputs, without waiting for it. */
  pause(millis = 1000) {
    return this.page.evaluate(
      (millis) => (window.skippedMs = (window.skippedMs ?? 0) + millis),
      millis,
    );
  }

  async type(keys) {
    for (const key of keys.split(" ")) {
      await this.pause();
      await this.page.keyboard.press(key);
    }
  }

  /** Clicks or touches buttons and points, which are told apart by their names. */
  async act(words, pause = 1000) {
    for (const word of words.split(" ")) {
      const middle = await this.middle(word);
      await this.pause(pause);
      await (this.hasTouch
        ? this.page.touchscreen.tap(...middle)
        : this.page.mouse.click(...middle));
      await this.settle();
    }
  }

  /** Taps twice at one place, whatever has come to be there. `slip` moves the second tap sideways. */
  async double(word, slip = 0) {
    const [x, y] = await this.middle(word);
    for (const [pause, across] of [
      [1000, x],
      [120, x + slip],
    ]) {
      await this.pause(pause);
      await this.page.mouse.click(across, y);
      await this.settle();
    }
  }

  async enter(text) {
    await this.page.fill("dialog :is(input, textarea)", text);
    await this.type("Enter");
    await this.settle();
  }

  /** As a screen reader would: the control whose name in Chromium's accessibility tree starts so. */
  async activate(name) {
    await this.pause();
    this.inspector ??= await this.context.newCDPSession(this.page);
    const { nodes } = await this.inspector.send("Accessibility.getFullAXTree");
    const control = nodes.find(
      (node) =>
        !node.ignored &&
        ["button", "radio", "switch"].includes(node.role.value) &&
        `${node.name.value} `.startsWith(`${name} `),
    );
    assert(control, "nothing says so");
    const { object } = await this.inspector.send("DOM.resolveNode", {
      backendNodeId: control.backendDOMNodeId,
    });
    await this.inspector.send("Runtime.callFunctionOn", {
      objectId: object.objectId,
      functionDeclaration: "function () { this.focus(); this.click(); }",
    });
  }

  /** What axe finds wrong with the page. */
  async violations() {
    if (await this.page.evaluate(() => !window.axe)) await this.page.evaluate(axe.source);
    return this.page.evaluate(async () => {
      // Axe needs real timers, and the app's are left as they are.
      const ours = window.setTimeout;
      window.setTimeout = window.test?.realTimer ?? ours;
      const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
      window.setTimeout = ours;
      return violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
    });
  }

  rotate() {
    const { width, height } = this.page.viewportSize();
    return this.page.setViewportSize({ width: height, height: width });
  }

  async setHidden(hidden) {
    await this.set({ hidden });
    await this.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await this.settle();
  }

  /** Drops a file with this text on the page. */
  drop(text) {
    return this.page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "record"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, text);
  }

  /** Answers the newest request. */
  async reply(status, body) {
    await this.page.evaluate(
      ([status, body]) =>
        window.test.requests.pop().resolve(new Response(body || null, { status })),
      [status, body],
    );
    await this.settle();
  }

  sees(text) {
    return this.page.locator("main, dialog").getByText(text).first().waitFor();
  }

  /** For a person to look at. */
  shoot(name) {
    return this.page.screenshot({ path: `screenshots/${name}.png` });
  }
}
