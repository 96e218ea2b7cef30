// Seeded random use of the built app.

import assert from "node:assert/strict";
import test from "node:test";
import { Visitor } from "./browser.js";

const STEPS = Number(process.env.GOMOKU_MONKEY_STEPS ?? 120);
const TEXTS = ["games.example", "g7 h8", "(;SZ[99", "gomoku://join/x", "\ud800", ""];
const KEYS = ["Tab", "Shift+Tab", "ArrowLeft", "ArrowUp", "Escape"];

/** In the page. */
function look() {
  const top = document.querySelector("dialog") ?? document;
  const buttons = top.querySelectorAll("[data-id]:not([aria-disabled=true], :has(:disabled))");
  return {
    screen: document.querySelector("main").dataset.screen,
    dialog: top.querySelector("#prompt-title")?.textContent,
    ids: [...buttons]
      .filter((it) => !it.closest(".actions") && it.checkVisibility())
      .map((it) => it.dataset.id),
    actions: [...buttons].filter((it) => it.closest(".actions")).map((it) => it.dataset.id),
    points: [...top.querySelectorAll("[data-point]")].map((it) => it.dataset.point),
    stones: [...document.querySelectorAll("[data-point]")]
      .map((it) => it.ariaLabel.match(/^\w+, (Black|White)/)?.[0])
      .join(""),
    hasField: top.querySelector(".field") !== null,
    thinksLong: document.querySelector(".with-moves") !== null,
  };
}

test("nothing crashes, sticks or loses a game", { timeout: 60_000 + STEPS * 500 }, async (test) => {
  let state = 1;
  const below = (limit) => (state = (state * 48271) % 0x7fffffff) % limit;
  const any = (list) => list[below(list.length)];
  const visitor = await Visitor.arrive(test, { isInstrumented: true });
  const { page } = visitor;
  page.on("filechooser", () => undefined);
  await visitor.launch(1);
  await visitor.set({ holdClock: true });
  await visitor.act("same-screen g7");

  for (let step = 0; step < STEPS; step++) {
    const [seen, roll] = [await page.evaluate(look), below(40)];
    assert.notEqual(seen.dialog, "Something went wrong");
    // A review or the analysis board would think for seconds.
    await visitor.set({ holdThinking: true });
    await visitor.pause(below(2000));
    if (roll === 0) {
      await visitor.rotate();
    } else if (roll === 1) {
      await visitor.set({ breakWrites: false });
      await visitor.setHidden(true);
      await visitor.launch(visitor.seed + 1);
      if (seen.screen === "game") assert.equal((await page.evaluate(look)).stones, seen.stones);
    } else if (roll === 2) {
      await visitor.set({ breakWrites: below(3) === 0 });
    } else if (roll === 3) {
      await visitor.drop(any(TEXTS));
    } else if (roll === 4) {
      await page.evaluate(() => window.test.requests.pop()?.reject(new Error("no route")));
    } else if (roll < 8) {
      await page.keyboard.press(any(KEYS));
    } else if (roll < 11 && seen.actions.length > 0) {
      await page.locator(`[data-id=${any(seen.actions)}]`).press("Enter");
    } else if (roll < 25 && seen.points.length > 0) {
      await page.locator(`[data-point=${any(seen.points)}]`).press("Enter");
    } else if (roll < 25 && seen.hasField) {
      await visitor.enter(any(TEXTS));
    } else {
      await visitor.act(any(seen.ids));
    }
    await page.evaluate((millis) => (window.test.now += millis), below(700));
    await visitor.set({ holdThinking: (await page.evaluate(look)).thinksLong });
  }

  await visitor.set({ holdThinking: true });
  for (let presses = 0; ; presses++) {
    const { screen, dialog, ids } = await page.evaluate(look);
    if (screen === "home" && !dialog) break;
    assert(presses < 30, `stuck on ${screen}`);
    await visitor.act(dialog ? ids[0] : "back");
  }
});
