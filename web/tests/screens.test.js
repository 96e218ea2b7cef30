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

/** An iPhone's Safari, a small Android phone, and the smallest iPhone's Safari. */
const SHORT = [
  [390, 664],
  [360, 640],
  [375, 553],
];

const TOUR = [
  ["first-launch", ""],
  ["rungs", "vs-computer-options level-rung"],
  ["options", "level-medium clock-custom"],
  ["swap2", "clock-off opening-swap2 starter-2 start"],
  ["game", "back same-screen g7 h8 h6 f8 g8 g9 i7 h7 f6 h10 i11 h9 h11 f9 i9 threats hint"],
  ["question", "resign"],
  ["home", "no back"],
  ["settings", "settings"],
  ["server", "server"],
  ["about", "no about"],
  ["notice", "notice-1"],
  ["result", "back back back continue-same-screen e9 i8 d9"],
  ["turning-point", "review"],
  ["review", "all-moves"],
  ["share", "share"],
  ["library", "back back back continue-vs-computer white resign yes back library"],
  ["rating", "rating"],
  ["puzzles", "back back puzzles"],
  ["rated-puzzle", "rated-puzzle hint"],
  ["puzzle-answer", "reveal"],
  ["puzzle", "back puzzles-win-in-4"],
  ["lesson", "back back learn lesson-five g5"],
  ["guide", "back"],
];

const LIBRARY_TOUR = [
  ["import", "", "Club night\nh8 i9 j10 (j9) i8 white resigns"],
  ["import-many", "", "(;RU[Caro];B[hh])(;B[hh];W[hh])(;AB[aa])"],
  ["import-done", "add-all"],
  ["filter", "open-library filter ended-won"],
  ["delete-games", "clear-filter delete-games"],
  ["export", "no export-games"],
  ["backup", "back show-games backup back-up"],
  ["library-full", "back"],
  ["renju-options", "back same-screen-options rule-renju"],
  ["renju", "start f8 j10 g8 k11 h6 l12 h7 e5 h8"],
  ["renju-lesson", "back learn lesson-false-three h8"],
  ["renju-puzzle", "back back puzzles puzzles-renju-trap reveal"],
  ["renju-puzzles", "back"],
];

const ANALYSIS_TOUR = [
  ["analysis-empty", "back analysis"],
  ["analysis", "g7 h8 h6 previous f8 g8 e9 previous previous previous"],
  ["analysis-line", "line-2"],
  ["analysis-map", "close-line next next next c3 map"],
  ["analysis-book", "book"],
  ["analysis-menu", "board-menu"],
  ["comment", "comment"],
  ["set-up", "no set-up a1"],
];

/** In the page: what is too small for a finger, cut off, or broken in the middle of a word. */
function misfits() {
  const faults = [];
  const isInside = (box, frame) => box.left >= frame.left - 1 && box.right <= frame.right + 1;
  const page = { left: 0, right: innerWidth };
  for (const control of document.querySelectorAll("[data-id]")) {
    const box = control.getBoundingClientRect();
    if (!control.checkVisibility()) continue;
    if (!isInside(box, page) || Math.min(box.width, box.height) < 47.5)
      faults.push(`control ${control.dataset.id}`);
  }
  const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    // An address may break anywhere.
    if (
      parentElement.closest(
        "svg, .unseen, textarea, .replies, [data-choices]:not([data-choices='0']) .tool",
      ) ||
      /\w[./]\w/.test(data)
    )
      continue;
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

/** In the page: what a board's screen does not show in full, with no scrolling. */
function hidden() {
  const faults = [];
  if (document.querySelector("dialog")) return faults;
  for (const part of document.querySelectorAll(
    ".board-page :is(.status p, .controls [data-id], .board)",
  )) {
    if (!part.checkVisibility()) continue;
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const isOnTop = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
    if (!isOnTop(top + 1) || !isOnTop(bottom - 1))
      faults.push(`covered ${part.dataset.id ?? part.className}`);
  }
  for (const part of document.querySelectorAll(".status, .status p, .board-page .controls")) {
    const { opacity, boxShadow, maskImage, fontSize } = getComputedStyle(part);
    if (opacity < 1 || boxShadow !== "none" || maskImage !== "none")
      faults.push(`faded by ${part.className}`);
    if (parseFloat(fontSize) < 11.8) faults.push(`tiny ${part.className}`);
  }
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) faults.push("scrolls sideways");
  return faults;
}

async function useWideFont({ page }, size = "") {
  await page.evaluate((size) => {
    document.documentElement.style.fontSize = size;
    // Systems' fonts differ, and this one is among the widest.
    document.body.style.fontFamily = "DejaVu Sans, system-ui";
  }, size);
}

async function inspect(visitor, name, faults) {
  await visitor.shoot(name);
  const found = await visitor.page.evaluate(misfits);
  if (!visitor.textSize) found.push(...(await visitor.page.evaluate(hidden)));
  if (visitor.usesAxe) found.push(...(await visitor.violations()));
  faults.push(...found.map((fault) => `${name}: ${fault}`));
}

for (const [window, options] of Object.entries(WINDOWS)) {
  test(`every screen fits: ${window}`, async (test) => {
    const visitor = await Visitor.arrive(test, { isInstrumented: true, ...options });
    const faults = [];
    await visitor.launch(1);
    await useWideFont(visitor, options.textSize);
    for (const [screen, words] of TOUR) {
      if (words) await visitor.act(words);
      await inspect(visitor, `${screen}-${window}`, faults);
    }

    await visitor.set({ holdThinking: true });
    for (const [screen, words] of ANALYSIS_TOUR) {
      await visitor.act(words);
      await visitor.think();
      await inspect(visitor, `${screen}-${window}`, faults);
    }
    await visitor.act("back");
    for (const [screen, words, file] of LIBRARY_TOUR) {
      await (file ? visitor.drop(file) : visitor.act(words));
      await visitor.settle();
      await inspect(visitor, `${screen}-${window}`, faults);
    }
    const setup = {
      size: 13,
      rule: "exact-five",
      opening: "standard",
      clock: [5, 3],
      host: "first",
    };
    const friends = { revision: 2, greeted: [true, true], names: [null, "Maria"] };
    const slow = { ...friends, setup: { ...setup, clock: null }, days_a_move: 3, due_in_ms: 2e8 };
    const game = { id: "0123456789abcdef", you: "first", actions: "", ...slow };
    await visitor.set({ holdClock: true });
    await visitor.act("back get-server");
    await visitor.enter("games.example.org");
    await visitor.act("online-options clock-days-3");
    await inspect(visitor, `invite-${window}`, faults);
    await visitor.act("start");
    for (const [screen, state] of [
      ["inviting", { version: 1, stage: "waiting" }],
      ["online", { version: 6, stage: "playing", actions: "g7 h8 h6 f8", draw_offer: "second" }],
    ]) {
      await visitor.reply(200, JSON.stringify({ ...game, ...state }));
      await inspect(visitor, `${screen}-${window}`, faults);
    }
    for (const digit of "abc") {
      await visitor.act("back online-options start");
      const other = { id: digit.repeat(16), names: [null, null], version: 1, stage: "waiting" };
      await visitor.reply(200, JSON.stringify({ ...game, ...other }));
    }
    await visitor.act("back");
    await inspect(visitor, `home-games-${window}`, faults);
    await visitor.act("online-games");
    await inspect(visitor, `online-games-${window}`, faults);
    await visitor.act("back same-screen-options face-to-face opening-swap2");
    await inspect(visitor, `seating-${window}`, faults);
    await visitor.act("start");
    if (await visitor.page.locator("dialog").count()) await visitor.act("yes");
    await visitor.act("g7 h8 c3");
    await inspect(visitor, `face-to-face-${window}`, faults);
    const over = { version: 7, stage: "over", actions: "g7 h8 h6 f8 second-resigns" };
    await visitor.reply(200, JSON.stringify({ games: [{ ...game, ...over }] }));
    await visitor.page.screenshot({ path: `screenshots/news-${window}.png` });
    assert.match(await visitor.page.title(), /^\(1\) /);
    assert.deepEqual([...faults, ...(await visitor.violations())], []);
  });
}

const SIX = "c7 d6 d7 e8 e7 f6 g7 g8 h7 h6";
const ONLINE = {
  id: "0123456789abcdef",
  you: "first",
  revision: 2,
  greeted: [true, true],
  names: [null, "Maria"],
  setup: { size: 15, rule: "freestyle", opening: "swap2", clock: [10, 10], host: "first" },
};
/** The longest states. A word in capitals is a step of its own, and an object is the server's answer. */
const LONGEST = [
  ["layout", "same-screen-options size-15 opening-swap2 clock-10-10 start h8 h8"],
  ["choice", "h9 k8 a1"],
  ["choice-hint", "hint"],
  ["second-choice", "add c3 d4 a1"],
  ["assisted-result", "white undo white resign yes a1"],
  ["six", `new-game opening-standard start ${SIX} f7 hint`],
  ["place-six", "undo settings confirm-moves back f7"],
  ["inviting", "back get-server", "ENTER", "online-options start"],
  ["online-layout", { stage: "starting", actions: "" }],
  ["online-unsent", "h8 place", "DROP"],
  ["online-choice", "WAIT", { stage: "playing", actions: "h8 h9 k8 add c3 d4" }, "DROP"],
  [
    "online-offer",
    "WAIT",
    { stage: "playing", actions: "h8 h9 k8 white a1", draw_offer: "second" },
  ],
  ["online-place", "c3"],
  [
    "online-rematch",
    { stage: "over", actions: "h8 h9 k8 white a1 second-out-of-time", rematch_offer: "second" },
  ],
];

for (const [width, height] of SHORT) {
  for (const locale of ["en", "ru"]) {
    test(`the longest states show whole, round a board that stays put: ${width}×${height} ${locale}`, async (test) => {
      const visitor = await Visitor.arrive(test, {
        isInstrumented: true,
        viewport: { width, height },
        locale,
      });
      const [{ page }, faults, boards] = [visitor, [], new Set()];
      await visitor.launch(1);
      await visitor.set({ holdClock: true });
      await useWideFont(visitor);
      let version = 0;
      const special = {
        ENTER: () => visitor.enter("games.example.org"),
        DROP: () => page.evaluate(() => window.test.requests.pop().reject(new TypeError())),
        WAIT: () => page.evaluate(() => (window.test.now += 1000)),
      };
      for (const [state, ...steps] of LONGEST) {
        for (const step of steps) {
          if (step.stage)
            await visitor.reply(200, JSON.stringify({ ...ONLINE, ...step, version: ++version }));
          else await (special[step]?.() ?? visitor.act(step));
          await visitor.settle();
        }
        await inspect(visitor, `${state}-${width}-${locale}`, faults);
        for (const board of await page.locator(".board").all())
          boards.add(JSON.stringify(await board.boundingBox()));
      }
      assert.deepEqual(faults, []);
      assert.equal(boards.size, 1, [...boards].join());
    });
  }
}

test("every lesson shows whole on the shortest screen", async (test) => {
  const [width, height] = SHORT.at(-1);
  const visitor = await Visitor.arrive(test, {
    isInstrumented: true,
    viewport: { width, height },
    locale: "ru",
  });
  await visitor.launch(1);
  await useWideFont(visitor);
  await visitor.act("learn lesson-five");
  for (;;) {
    await visitor.act("a1");
    assert.deepEqual(await visitor.page.evaluate(hidden), [], await visitor.page.title());
    if (await visitor.page.locator("[data-id=next]").isDisabled()) break;
    await visitor.act("next");
  }
});

test("a custom clock's controls come into sight, and stones keep clear of the coordinates", async (test) => {
  const visitor = await Visitor.arrive(test, {
    isInstrumented: true,
    viewport: { width: 360, height: 640 },
  });
  const { page } = visitor;
  await visitor.launch(1);
  await visitor.set({ holdClock: true });
  await useWideFont(visitor);
  await visitor.act("same-screen-options clock-custom");
  const box = (selector) => page.locator(selector).first().boundingBox();
  const [stepper, footer] = [await box("[data-id=increment-more]"), await box("footer")];
  assert(stepper.y + stepper.height <= footer.y);

  await visitor.act("start");
  const [point, number] = [await box("[data-point=a10]"), await box(".board text:text-is('10')")];
  assert(number.x + number.width + 2 <= point.x);
});

test("the measures find a fault of each kind", async (test) => {
  const visitor = await Visitor.arrive(test);
  await visitor.open();
  await visitor.page.evaluate(() => {
    document.querySelector("[data-id=settings]").style.width = "40px";
    Object.assign(document.querySelector("h1").style, { width: "50px", color: "#ddd" });
  });
  assert.deepEqual(await visitor.page.evaluate(misfits), ["control settings", "broken Gomoku"]);
  assert.deepEqual(await visitor.violations(), ["color-contrast at h1"]);
  await visitor.act("same-screen");
  await visitor.page.evaluate(() => {
    Object.assign(document.querySelector(".status").style, {
      flex: "none",
      height: "40px",
      opacity: 0.5,
    });
  });
  assert.deepEqual(await visitor.page.evaluate(hidden), ["covered detail", "faded by status"]);
});

test("a screen reader's action, when it shows, covers no control", async (test) => {
  for (const window of ["small", "landscape"]) {
    const visitor = await Visitor.arrive(test, { isInstrumented: true, ...WINDOWS[window] });
    await visitor.launch(1);
    await visitor.act("same-screen g7");
    const action = visitor.page.locator("[data-id=say-last-move]");
    await visitor.pause();
    await action.press("Enter");
    await visitor.shoot(`action-${window}`);
    const box = await action.boundingBox();
    const board = await visitor.page.locator(".board").boundingBox();
    assert(box.x >= board.x && box.x + box.width <= board.x + board.width, window);
    assert(box.y >= board.y && box.y + box.height <= board.y + board.height, window);
  }
});
