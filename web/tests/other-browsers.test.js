// A game, with a reload, in the two other engines. They get no instruments, so time is real.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { Builder } from "selenium-webdriver";

const SERVER = process.env.GOMOKU_TEST_SERVER;
/** Longer than any control is guarded for. */
const PAUSE_MS = 650;

function find(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  const files = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return files.find((file) => fs.existsSync(file));
}

function needs(what, ...programs) {
  const isThere = programs.every(Boolean);
  assert(isThere || !process.env.CI, `CI must not skip a check: install ${what}`);
  return { skip: !isThere && `install ${what}`, timeout: 300_000 };
}

async function until(what, attempt) {
  for (let tries = 0; tries < 600; tries++) {
    const found = await attempt().catch(() => null);
    if (found) return found;
    await sleep(100);
  }
  assert.fail(`never: ${what}`);
}

/** `browser` can open an address, run a script, click an element and save a picture. */
async function playAGame(browser, name) {
  const sees = (words) =>
    until(words, () => browser.run(`return document.body.innerText.includes("${words}")`));
  const errors = () => browser.run("return window.errors");
  const open = async (words) => {
    await browser.open(SERVER);
    await browser.run(`window.errors = [];
      for (const kind of ["error", "unhandledrejection"])
        addEventListener(kind, (event) => errors.push(String(event.reason ?? event.message)));`);
    await sees(words);
  };
  const act = async (words) => {
    for (const word of words.split(" ")) {
      await sleep(PAUSE_MS);
      await browser.click(/^[a-t]\d+$/.test(word) ? `[data-point=${word}]` : `[data-id=${word}]`);
      const root = "document.documentElement";
      assert(
        await browser.run(`return ${root}.scrollWidth <= ${root}.clientWidth`),
        `${word}: it scrolls sideways`,
      );
    }
  };

  await open("Five in a row");
  await act("vs-computer g7");
  await until("the computer's reply", () =>
    browser.run(`return !!document.querySelector("[aria-label*='White, last']")`),
  );
  await act("back same-screen g7 a1 h7 a2");
  await sleep(PAUSE_MS);
  assert.deepEqual(await errors(), []);
  await open("Player 1’s turn");
  await act("i7 a3 j7 a4 k7");
  await sees("Black wins");
  fs.mkdirSync("screenshots", { recursive: true });
  await browser.shoot(`screenshots/${name}.png`);
  await act("review");
  await sees("Mistakes: ");
  assert.deepEqual(await errors(), []);

  // WebKit logs nothing under automation, so the listeners must prove themselves.
  await browser.run(`setTimeout(() => { throw new Error("planted"); })`);
  await until("the planted error", async () => (await errors()).length === 1);
}

const firefox = find("firefox-esr", "firefox");

test("Firefox plays a game", needs("Firefox", firefox), async (test) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefox,
    defaultViewport: { width: 393, height: 680 },
    extraPrefsFirefox: {
      "app.update.enabled": false,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "toolkit.telemetry.enabled": false,
      // Scroll bars that take room, as on Windows.
      "widget.gtk.overlay-scrollbars.enabled": false,
    },
  });
  test.after(() => browser.close());
  const page = await browser.newPage();
  await playAGame(
    {
      open: (address) => page.goto(address),
      run: (script) => page.evaluate(`(() => { ${script} })()`),
      click: (selector) => page.click(selector),
      shoot: (path) => page.screenshot({ path }),
    },
    "firefox",
  );
});

const [webkit, xvfb] = [find("WebKitWebDriver"), find("Xvfb")];

test("WebKit plays a game", needs("WebKitGTK's driver and Xvfb", webkit, xvfb), async (test) => {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "gomoku-webkit-"));
  const screen = spawn(xvfb, [
    "-displayfd",
    "1",
    "-nolisten",
    "tcp",
    "-screen",
    "0",
    "1280x900x24",
  ]);
  const [display] = await once(screen.stdout, "data");
  const probe = net.createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    DISPLAY: `:${Number(display)}`,
    GIO_USE_NETWORK_MONITOR: "base",
  };
  const service = spawn(webkit, ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
  let driver = null;
  test.after(async () => {
    await driver?.quit().catch(console.warn);
    for (const process of [service, screen]) process.kill();
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });

  await until("WebKit's driver", () => fetch(`http://127.0.0.1:${port}/status`));
  const [binary] = execFileSync("find", ["/usr/lib", "-maxdepth", "3", "-name", "MiniBrowser"], {
    encoding: "utf8",
  }).split("\n");
  driver = await new Builder()
    .usingServer(`http://127.0.0.1:${port}`)
    .withCapabilities({
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": { binary, args: ["--automation"] },
    })
    .build();
  await driver.manage().window().setRect({ width: 450, height: 700 });
  await playAGame(
    {
      open: (address) => driver.get(address),
      run: (script) => driver.executeScript(script),
      click: (selector) => driver.findElement({ css: selector }).click(),
      shoot: async (path) => fs.writeFileSync(path, await driver.takeScreenshot(), "base64"),
    },
    "webkit",
  );
});
