// What only a browser has.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { buildSync } from "esbuild";
import { commands, SERVER, Visitor } from "./browser.js";

const stones = ({ page }) => page.getByRole("button", { name: /^\w+, (Black|White)/ }).count();

test("the shipped core gives the native build's signature", async (test) => {
  const { page } = await Visitor.arrive(test, { bypassCSP: true });
  await page.goto(`${SERVER}/health`);
  const wasm = fs.readdirSync("../dist/web/assets").find((file) => file.endsWith(".wasm"));
  const signature = await page.evaluate(
    async ([glue, module_or_path]) => {
      const core = await import(URL.createObjectURL(new Blob([glue], { type: "text/javascript" })));
      await core.default({ module_or_path });
      return String(core.signature());
    },
    [fs.readFileSync("generated/gomoku_web.js", "utf8"), `/assets/${wasm}`],
  );
  assert.equal(signature, process.env.GOMOKU_SIGNATURE);
});

test("touches land on the shared table's crossings", async () => {
  const [{ text }] = buildSync({
    entryPoints: ["src/ui/board/geometry.ts"],
    write: false,
  }).outputFiles;
  const { nearest } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  for (const { line } of commands("touches.txt")) {
    const [lines, side, x, y] = line.split(" ").map(Number);
    const point = nearest(lines, side, { x, y });
    assert.equal(
      point ? String.fromCharCode(97 + point.column) + (point.row + 1) : "none",
      line.split(" ")[4],
      line,
    );
  }
});

test("after one visit the computer plays with no network", async (test) => {
  const visitor = await Visitor.arrive(test, { serviceWorkers: "allow" });
  await visitor.open();
  await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
  const network = await visitor.context.newCDPSession(visitor.page);
  await network.send("Network.clearBrowserCache");
  await visitor.context.setOffline(true);
  await visitor.open();
  await visitor.act("vs-computer g7");
  await visitor.page.getByRole("button", { name: /White, last move/ }).waitFor();
});

test("a game can be played by keyboard, and is spoken", async (test) => {
  const visitor = await Visitor.arrive(test);
  const { page } = visitor;
  const type = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await visitor.open();
  await type("Tab Tab Tab Tab Enter Enter ArrowUp Space");
  assert.equal(
    await page.getByRole("status").textContent(),
    "Player 2 played g8, White. Player 1’s turn · Black.",
  );
  await type("ArrowDown ArrowRight Enter ArrowUp Enter ".repeat(3) + "ArrowDown ArrowRight Enter");
  await visitor.sees("Black wins");
  await visitor.shoot("keyboard");
  await type("PageDown Home ArrowLeft");
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "a1, empty");
  await type("Shift+Tab Shift+Tab Shift+Tab Enter");
  await visitor.sees("Move 9: k7, Black. Move 8: j8, White.");
  await visitor.shoot("action");
});

test("typing moves against the computer never loses the focus", async (test) => {
  const visitor = await Visitor.arrive(test);
  const { page } = visitor;
  await visitor.open();
  await visitor.act("vs-computer");
  await page.locator("[data-id=type-move]").focus();
  for (const point of ["a1", "m13"]) {
    await page.keyboard.press("Enter");
    await page.keyboard.type(`${point}\n`);
    await page.getByRole("button", { name: `${point}, Black` }).waitFor();
    await page.getByRole("status").filter({ hasText: "Computer played" }).waitFor();
    await page.locator("[data-id=type-move]:focus:not([aria-disabled=true])").waitFor();
  }
});

test("a stone lands where the finger lifts, but not off the board or with two fingers", async (test) => {
  const visitor = await Visitor.arrive(test, { hasTouch: true });
  await visitor.open();
  await visitor.act("same-screen");
  const screen = await visitor.context.newCDPSession(visitor.page);
  const touch = async (type, ...words) => {
    const middles = await Promise.all(words.map((word) => visitor.middle(word)));
    await screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: middles.map(([x, y], id) => ({ x, y, id })),
    });
  };
  await touch("touchStart", "c3");
  await touch("touchMove", "j5");
  await visitor.page.locator(".tag", { hasText: "j5" }).waitFor();
  await visitor.shoot("ghost");
  await touch("touchEnd");
  await visitor.page.getByRole("button", { name: "j5, Black" }).waitFor();
  for (const gesture of [
    [["touchMove", "undo"], ["touchEnd"]],
    [["touchStart", "c3", "d9"], ["touchEnd"]],
    [["touchCancel"]],
  ]) {
    for (const step of [["touchStart", "c3"], ...gesture]) await touch(...step);
  }
  await visitor.act("a1");
  assert.equal(await stones(visitor), 2);
});

test("a second tab takes over, and the first takes the game back with its moves", async (test) => {
  const first = await Visitor.arrive(test);
  await first.open();
  await first.act("same-screen g7");
  const second = Object.assign(new Visitor(), { page: await first.context.newPage() });
  await second.open();
  await second.act("h8");
  await first.page.waitForSelector("[inert]");
  await first.page.getByText("open in another tab").waitFor();
  await first.page.mouse.click(200, 20);
  await first.page.getByRole("button", { name: "h8, White" }).waitFor();
});

test("a trap in the core costs one action, and the user is told", async (test) => {
  const visitor = await Visitor.arrive(test);
  await visitor.context.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...values) => {
      const { exports } = await instantiate(...values);
      const session_update = (...values) => {
        if (window.isTrapSet) throw new WebAssembly.RuntimeError("unreachable");
        return exports.session_update(...values);
      };
      return { instance: { exports: { ...exports, session_update } }, module: values[0] };
    };
  });
  await visitor.open();
  await visitor.act("same-screen g7");
  await visitor.page.evaluate(() => (window.isTrapSet = true));
  await visitor.page.mouse.click(...(await visitor.middle("h8")));
  await visitor.sees("Something went wrong");
  await visitor.act("yes");
  assert.equal(await stones(visitor), 1);
});

test("a picked file is imported, and leaves again as SGF and as a picture", async (test) => {
  const visitor = await Visitor.arrive(test);
  const { page } = visitor;
  await visitor.open();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    visitor.act("library pick-file"),
  ]);
  await chooser.setFiles({ name: "game", mimeType: "text/plain", buffer: Buffer.from("g7 h8 i9") });
  await visitor.act("start share");
  const download = async (id) =>
    (await Promise.all([page.waitForEvent("download"), visitor.act(id)]))[0];
  assert.match(fs.readFileSync(await (await download("share-sgf")).path(), "utf8"), /B\[gg\]/);
  await (await download("share-picture")).saveAs("screenshots/shared.png");
  assert(fs.statSync("screenshots/shared.png").size > 100_000, "the wood alone takes more");
});
