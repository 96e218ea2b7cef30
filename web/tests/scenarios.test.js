// Replays tests/scenarios/ with the mouse, and reads only the page. docs/testing.md has the verbs.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { commands, Visitor } from "./browser.js";

const split = (line) => [line.split(" ")[0], line.split(" ").slice(1).join(" ")];

/** In the page. */
async function files(key, text) {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const opening = indexedDB.open("gomoku", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const store = (await done(opening)).transaction("files", "readwrite").objectStore("files");
  if (text !== null) return done(store.put(new TextEncoder().encode(text), key));
  const found = await done(store.get(IDBKeyRange.bound(key, `${key}\uffff`)));
  return found && new TextDecoder().decode(found);
}

/** In the page. */
function observe({ subject, which, expected }) {
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const text = (selector) => all(selector)[0]?.textContent;
  const labels = all("[data-point]").map((point) => point.ariaLabel);
  const label = labels.find((label) => label.startsWith(`${which},`));
  const lines = Math.sqrt(labels.length);
  const name = (x, y) => String.fromCharCode(97 + (x - 125) / 100) + (lines - (y - 125) / 100);
  // The page does not name the core's marks, so each is known by how it looks.
  const looks = {
    aim: "[data-mark=aim]",
    suggested: "circle[data-pen=Guide]:not([fill=none])",
    "winning-line": "line[data-pen=Accent][stroke-width='15']",
    "winning-stone": "circle[data-pen=Accent][r='45']",
    overline: "line[data-pen=Overline]",
    barred: "rect[data-pen=Ink]",
  };
  const mark = (kind, read) => {
    const shape = document.querySelector(`.board ${looks[kind]}`);
    return shape && read((attribute) => Number(shape.getAttribute(attribute)));
  };
  const ends = (get) => `${name(get("x1"), get("y1"))} ${name(get("x2"), get("y2"))}`;
  const subjects = {
    screen: () => document.querySelector("main").dataset.screen,
    dialog: () => text("dialog h2"),
    title: () => text("h1"),
    subtitle: () => text(".subtitle"),
    status: () => text(".headline"),
    spoken: () => text("[role=status]").trim(),
    detail: () => text(".detail"),
    notice: () => text(".notice"),
    score: () => text(".wins"),
    clocks: () =>
      all(".clock")
        .map((clock) => clock.textContent)
        .join(" "),
    text: () => all("p, span").find((it) => it.textContent === expected)?.textContent,
    button: () => {
      const button = all(`[data-id=${which}]`)[0];
      if (!button) return "absent";
      if (button.matches("[aria-disabled=true], :has(:disabled)")) return "disabled";
      return button.matches("[aria-pressed=true], :has(:checked)") ? "selected" : "enabled";
    },
    point: () => label,
    stone: () => label.match(/^\w+, (Black|White)/)?.[1].toLowerCase(),
    stones: () => all(".board [fill='url(#shadow)']:not([opacity] *)").length,
    "last-move": () => labels.find((label) => label.includes("last move"))?.split(",")[0],
    pending: () => mark("aim", (get) => name(get("cx"), get("cy"))),
    suggested: () => mark("suggested", (get) => name(get("cx"), get("cy"))),
    "winning-line": () => {
      const rings = all(`.board ${looks["winning-stone"]}`).map((it) =>
        name(it.cx.baseVal.value, it.cy.baseVal.value),
      );
      return rings.length ? `${rings[0]} ${rings.at(-1)}` : mark("winning-line", ends);
    },
    overline: () => mark("overline", ends),
    barred: () =>
      mark("barred", (get) => {
        const [left, top, side] = [get("x") + 50, get("y") + 50, get("width") - 100];
        return `${name(left, top + side)} ${name(left + side, top)}`;
      }),
    shared: () => window.test.shared?.trim().replaceAll("\n", " "),
    awake: () => (window.test.isAwake ? "yes" : "no"),
    clicks: () => window.test.clicks,
    haptics: () => window.test.haptics,
    request: () => window.test.requests.at(-1)?.line,
    requests: () => window.test.fetches,
  };
  return subjects[subject]();
}

async function expect({ page }, line) {
  const [subject, rest] = split(line);
  // Words wait two frames after a dialog.
  for (let frames = subject === "spoken" ? 3 : 0; frames > 0; frames--)
    await page.evaluate(() => new Promise(requestAnimationFrame));
  const [which, expected] = ["stone", "point", "button", "file"].includes(subject)
    ? split(rest)
    : ["", rest];
  const actual = await (subject === "file"
    ? page.evaluate(`(${files})("${which}", null)`)
    : page.evaluate(observe, { subject, which, expected }));
  assert.equal(String(actual ?? "none"), expected);
}

async function step(visitor, line) {
  const [{ page }, [verb, rest]] = [visitor, split(line)];
  const holds = { thinking: "holdThinking", clock: "holdClock" };
  const verbs = {
    launch: () => visitor.launch(Number(rest.replace("seed=", ""))),
    relaunch: () => visitor.launch(visitor.seed + 1),
    rotate: () => visitor.rotate(),
    press: async () => {
      assert.match(
        await page.evaluate(observe, { subject: "button", which: rest }),
        /enabled|selected/,
      );
      await visitor.act(rest);
    },
    tap: () => visitor.act(rest),
    double: () => visitor.double(rest),
    hurry: () => visitor.act(rest, 120),
    enter: () => visitor.enter(rest),
    back: () =>
      page.evaluate(
        () =>
          new Promise((resolve, reject) => {
            if (!history.state) reject(new Error("Back leaves the app"));
            addEventListener("popstate", resolve, { once: true });
            history.back();
          }),
      ),
    scrub: async () => {
      await visitor.pause();
      const chart = page.locator(".chart input");
      const [{ x, y, width }, last] = [await chart.boundingBox(), await chart.getAttribute("max")];
      await page.mouse.click(x + 8 + ((width - 16) * rest) / last, y + 20);
    },
    think: () => visitor.think(),
    hold: () => visitor.set({ [holds[rest]]: true }),
    release: () => visitor.set({ [holds[rest]]: false }),
    wait: () => page.evaluate((millis) => (window.test.now += millis), Number(rest)),
    background: () => visitor.setHidden(true),
    foreground: () => visitor.setHidden(false),
    activate: () => visitor.activate(rest),
    languages: async () => {
      await visitor.set({ languages: rest.split(" ") });
      await page.evaluate(() => dispatchEvent(new Event("languagechange")));
    },
    copy: () => page.evaluate((text) => navigator.clipboard.writeText(text), rest),
    open: () => visitor.drop(rest),
    store: () => page.evaluate(`(${files})(...${JSON.stringify(split(rest))})`),
    break: () => visitor.set({ breakWrites: true }),
    mend: () => visitor.set({ breakWrites: false }),
    reply: () => visitor.reply(...split(rest)),
    drop: () =>
      page.evaluate(() => window.test.requests.pop().reject(new TypeError("Failed to fetch"))),
  };
  if (verb === "expect") return expect(visitor, rest);
  assert(verb in verbs, "unknown verb");
  await verbs[verb]();
  await visitor.settle();
}

const names = fs.readdirSync("../tests/scenarios");
assert(names.length > 0);
for (const name of names) {
  test(name, { timeout: 180_000 }, async (test) => {
    const visitor = await Visitor.arrive(test, { isInstrumented: true });
    for (const { line, number } of commands(`scenarios/${name}`)) {
      await step(visitor, line).catch((error) =>
        assert.fail(`${name}:${number}: ${line}: ${error.message}`),
      );
    }
  });
}

test("an unknown verb or a false expectation fails", async (test) => {
  const visitor = await Visitor.arrive(test, { isInstrumented: true });
  await step(visitor, "launch seed=1");
  for (const line of ["jump", "expect screen game", "expect weather fine", "press undo"]) {
    await assert.rejects(step(visitor, line));
  }
});
