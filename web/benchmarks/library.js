// The library at real sizes in Chromium, on the files that the bindings' benchmark has written.
// Each task starts the browser afresh on a profile that is on the disk, for its peak memory.

import fs from "node:fs";
import os from "node:os";
import { chromium } from "playwright-core";

const FILES = `${process.env.CARGO_TARGET_DIR}/tmp/library`;
const scratch = fs.mkdtempSync(`${os.tmpdir()}/gomoku-`);
const backup = `${scratch}/backup.txt`;

/** Runs in the page. It presses as fast as the app shows, and the app sees a person's pauses. */
function instrument() {
  const now = performance.now.bind(performance);
  let skippedMs = 0;
  performance.now = () => now() + skippedMs;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() });
  window.longestMs = 0;
  new PerformanceObserver((tasks) => {
    // The launch is not counted.
    for (const task of tasks.getEntries())
      if (task.startTime >= window.startMs)
        window.longestMs = Math.max(window.longestMs, task.duration);
  }).observe({ type: "longtask" });
  const until = (find) =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`stuck at: ${document.body.textContent}`)), 90_000);
      const look = () => {
        const found = find();
        if (!found) return;
        observer.disconnect();
        resolve(found);
      };
      const observer = new MutationObserver(look);
      observer.observe(document, {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
      });
      look();
    });
  window.begin = () => (window.startMs = now());
  /** A word presses a button, and one with a ? only waits for it. Returns the time since `begin`. */
  window.act = async (words, text) => {
    for (const word of words.split(" ").filter(Boolean)) {
      const id = word.replace("?", "");
      const selector = `[data-id=${id}]:not([aria-disabled=true]), [data-point=${id}]`;
      const button = await until(() => document.querySelector(selector));
      skippedMs += 1000;
      if (word === id) button.click();
    }
    await until(() => document.body.textContent.includes(text));
    return now() - window.startMs;
  };
}

function act(page, words, text = "") {
  return page.evaluate(([words, text]) => window.act(words, text), [words, text]);
}

function time(page, words, text = "") {
  return page.evaluate(([words, text]) => window.begin() && window.act(words, text), [words, text]);
}

async function open(page, file, words, text) {
  await act(page, "library ?pick-file");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.click("[data-id=pick-file]"),
  ]);
  await page.evaluate(() => window.begin());
  await chooser.setFiles(file);
  return act(page, words, text);
}

const GAME_TASKS = {
  import: (page, count) => open(page, `${FILES}/${count}`, "add-all", `Added: ${count}`),
  launch: async (page) => {
    const times = [];
    for (let round = 0; round < 11; round++) {
      await page.reload();
      await page.evaluate(() => (window.startMs = 0));
      times.push(await act(page, "?library"));
    }
    return times.sort((one, other) => one - other)[5];
  },
  list: (page, count) => time(page, `library ?game-${count - 1}`),
  filter: (page, count) => time(page, "library filter ended-black", ` of ${count}`),
  book: async (page) => {
    await act(page, "analysis board-menu new-board size-15 rule-renju start h8");
    const millis = await time(page, "book ?book-1");
    await act(page, "back ?library");
    return millis;
  },
  "back-up": async (page, count) => {
    const [download, millis] = await Promise.all([
      page.waitForEvent("download"),
      time(page, "library backup back-up", `Games: ${count} `),
    ]);
    await download.saveAs(backup);
    return millis;
  },
  restore: (page, count) => open(page, backup, "merge-backup", `Added: ${count + 1}`),
  delete: (page) => time(page, "library filter delete-games yes", "No games"),
};

const TREE_TASKS = {
  "import-tree": (page, count) => open(page, `${FILES}/${count}`, "start ?board-menu"),
  "open-tree": async (page) => {
    await page.evaluate(() => (window.startMs = 0));
    return act(page, "?board-menu");
  },
  step: async (page) => {
    await act(page, "?board-menu");
    const times = [];
    for (const step of "next next next previous previous previous".split(" "))
      times.push(await time(page, step));
    return Math.max(...times);
  },
};

/** Of the page's process, which takes some with any page. */
async function peakMemory(context) {
  const inspector = await context.browser().newBrowserCDPSession();
  const { processInfo } = await inspector.send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => /VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${id}/status`, "utf8"))[1]);
  return `${Math.round(Math.max(...peaks) / 1000)} MB`;
}

async function measure(name, task, count) {
  const profile = `${scratch}/${count}-${name === "restore" ? "new" : "old"}`;
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.GOMOKU_CHROMIUM,
    args: ["--disable-gpu"],
    viewport: { width: 393, height: 852 },
    reducedMotion: "reduce",
  });
  context.setDefaultTimeout(300_000);
  await context.addInitScript(instrument);
  const [page] = context.pages();
  await page.goto(process.env.GOMOKU_TEST_SERVER);
  await page.waitForSelector("h1");
  const millis = await task(page, count);
  // A task is reported a moment after its end, and the last save must reach the disk.
  await page.waitForTimeout(500);
  const longest = (await page.evaluate(() => window.longestMs)) || "under 50";
  const memory =
    os.platform() === "linux" ? await peakMemory(context) : "skipped, for want of /proc";
  console.log(
    `  ${name}: ${millis.toFixed(1)} ms, longest task ${longest} ms, peak memory ${memory}`,
  );
  await context.close();
}

try {
  for (const [tasks, counts] of [
    [GAME_TASKS, [10, 16_000, 160_000]],
    [TREE_TASKS, [1_100_000, 11_000_000]],
  ]) {
    for (const count of counts) {
      console.log(`${count}, in Chromium`);
      for (const [name, task] of Object.entries(tasks)) await measure(name, task, count);
    }
  }
} finally {
  fs.rmSync(scratch, { recursive: true, maxRetries: 5 });
}
