// Measures every screen, and renders it into screenshots/ for a person to look at.

import assert from "node:assert/strict";
import test from "node:test";
import { Visitor } from "./browser.js";

const SMALL = { width: 320, height: 568 };
/** Axe is slow, so it runs once in each theme. */
const WINDOWS = {
  phone: { usesAxe: true },
  desktop: { colorScheme: "dark", viewport: { width: 1280, height: 800 }, usesAxe: true },
  landscape: { viewport: { width: 852, height: 360 }, locale: "pl" },
  tablet: { viewport: { width: 800, height: 1280 }, locale: "ja" },
  small: { viewport: SMALL, locale: "ru" },
  "large-text": { viewport: SMALL, locale: "ru", textSize: "200%" },
};

const TOUR = [
  ["first-launch", ""],
  ["options", "vs-computer-options clock-custom"],
  ["swap2", "clock-off opening-swap2 starter-2 start"],
  ["game", "back same-screen g7 h8 h6 f8 g8 g9 i7 h7 f6 h10 i11 h9 h11 f9 i9 threats hint"],
  ["question", "resign"],
  ["home", "no back"],
  ["settings", "settings"],
  ["server", "server"],
  ["about", "no about"],
  ["notice", "notice-1"],
  ["result", "back back back continue-same-screen e9 i8 d9"],
  ["review", "review next-fault"],
  ["share", "share"],
  ["library", "back back back continue-vs-computer white resign yes back library"],
  ["puzzles", "back puzzles"],
  ["puzzle", "puzzles-win-in-4"],
  ["lesson", "back back learn lesson-five g5"],
  ["guide", "back"],
];

/** In the page: what is too small for a finger, cut off, or broken in the middle of a word. */
function misfits() {
  const faults = [];
  const isInside = (box, frame) => box.left >= frame.left - 1 && box.right <= frame.right + 1;
  const page = { left: 0, right: innerWidth };
  for (const control of document.querySelectorAll("[data-id]")) {
    const box = control.getBoundingClientRect();
    if (!isInside(box, page) || Math.min(box.width, box.height) < 47.5)
      faults.push(`control ${control.dataset.id}`);
  }
  const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    // An address may break anywhere.
    if (parentElement.closest("svg, .unseen") || /\w[./]\w/.test(data)) continue;
    const frame = parentElement.closest("button, label, .name, .seat, .panel, dialog");
    for (const { index, 0: word } of data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]+|\S/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const [box, ...more] = range.getClientRects();
      if (more.some(({ top }) => top > box.top + 4)) faults.push(`broken ${word}`);
      else if (box && !isInside(box, frame?.getBoundingClientRect() ?? page))
        faults.push(`cut off ${word}`);
    }
  }
  return faults;
}

async function inspect(visitor, name, faults) {
  await visitor.shoot(name);
  const found = await visitor.page.evaluate(misfits);
  if (visitor.usesAxe) found.push(...(await visitor.violations()));
  faults.push(...found.map((fault) => `${name}: ${fault}`));
}

for (const [window, options] of Object.entries(WINDOWS)) {
  test(`every screen fits: ${window}`, async (test) => {
    const visitor = await Visitor.arrive(test, { isInstrumented: true, ...options });
    const faults = [];
    await visitor.launch(1);
    await visitor.page.evaluate((size) => {
      document.documentElement.style.fontSize = size;
      // Systems' fonts differ, and this one is among the widest.
      document.body.style.fontFamily = "DejaVu Sans, system-ui";
    }, options.textSize ?? "");
    for (const [screen, words] of TOUR) {
      if (words) await visitor.act(words);
      await inspect(visitor, `${screen}-${window}`, faults);
    }

    const setup = {
      size: 13,
      rule: "exact-five",
      opening: "standard",
      clock: [5, 3],
      host: "first",
    };
    const game = { id: "0123456789abcdef", you: "first", setup, actions: "" };
    await visitor.set({ holdClock: true });
    await visitor.act("back online-options");
    await visitor.enter("games.example.org");
    await visitor.act("start");
    for (const [screen, state] of [
      ["inviting", { version: 1, stage: "waiting" }],
      ["online", { version: 6, stage: "playing", actions: "g7 h8 h6 f8", draw_offer: "second" }],
    ]) {
      await visitor.reply(200, JSON.stringify({ ...game, ...state }));
      await inspect(visitor, `${screen}-${window}`, faults);
    }
    assert.deepEqual(faults, []);
  });
}

test("the measures find a fault of each kind", async (test) => {
  const visitor = await Visitor.arrive(test);
  await visitor.open();
  await visitor.page.evaluate(() => {
    document.querySelector("[data-id=settings]").style.width = "40px";
    Object.assign(document.querySelector("h1").style, { width: "50px", color: "#ddd" });
  });
  assert.deepEqual(await visitor.page.evaluate(misfits), ["control settings", "broken Gomoku"]);
  assert.deepEqual(await visitor.violations(), ["color-contrast at h1"]);
});

test("a screen reader's action, when it shows, covers no control", async (test) => {
  for (const window of ["small", "landscape"]) {
    const visitor = await Visitor.arrive(test, { isInstrumented: true, ...WINDOWS[window] });
    await visitor.launch(1);
    await visitor.act("same-screen g7");
    const action = visitor.page.locator("[data-id=say-last-move]");
    await action.press("Enter");
    await visitor.shoot(`action-${window}`);
    const box = await action.boundingBox();
    const board = await visitor.page.locator(".board").boundingBox();
    assert(box.x >= board.x && box.x + box.width <= board.x + board.width, window);
    assert(box.y >= board.y && box.y + box.height <= board.y + board.height, window);
  }
});
