// What only a browser has.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { buildSync } from "esbuild";
import { commands, SERVER, Visitor } from "./browser.js";
import { staticHost } from "./static-host.js";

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

test("only the user's translation is fetched, and it is there with no network", async (test) => {
  const visitor = await Visitor.arrive(test, { serviceWorkers: "allow", locale: "pl-PL" });
  const fetched = new Set();
  visitor.context.on("request", (request) =>
    fetched.add(/(\w+)-\w+\.txt$/.exec(request.url())?.[1]),
  );
  await visitor.open();
  await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.deepEqual([...fetched].filter(Boolean), ["pl"]);
  const network = await visitor.context.newCDPSession(visitor.page);
  await network.send("Network.clearBrowserCache");
  await visitor.context.setOffline(true);
  await visitor.open();
  await visitor.sees("Archiwum");
});

test("a translation that a host answers with a page leaves the app in English", async (test) => {
  const visitor = await Visitor.arrive(test, { locale: "pl-PL" });
  await visitor.context.route("**/*.txt", (route) => route.fulfill({ body: "<html>Sign in" }));
  await visitor.open();
  await visitor.sees("Library");
});

test("a backup that is downloaded restores in another browser", async (test) => {
  const [old, fresh] = [await Visitor.arrive(test), await Visitor.arrive(test)];
  const games = Array.from(
    { length: 5_000 },
    (_, number) => `(;PB[Annabel of Edinburgh ${number}];B[hh];W[ii])`,
  );
  await old.open();
  await old.drop(games.join("\n"));
  await old.act("add-all open-library backup");
  const [download] = await Promise.all([old.page.waitForEvent("download"), old.act("back-up")]);
  await fresh.open();
  await fresh.drop(fs.readFileSync(await download.path(), "utf8"));
  await fresh.act("merge-backup open-library");
  await fresh.open();
  // Chromium keeps a large value, such as a page of the index, in a file of its own.
  await fresh.act("library");
  await fresh.sees("Annabel of Edinburgh 4999");
});

test("from a static host's sub-path it installs, plays offline, and leaves other sites alone", async (test) => {
  const { address, missing, stop } = await staticHost(test);
  const visitor = await Visitor.arrive(test, { serviceWorkers: "allow" });
  const { page } = visitor;
  await visitor.context.addInitScript(() => void caches.open("a neighbour's"));
  await visitor.open(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  assert(await page.evaluate(() => caches.has("a neighbour's")));
  const icons = await page.evaluate(async () => {
    const link = (rel) => document.querySelector(`[rel=${rel}]`).href;
    const { start_url, icons } = await (await fetch(link("manifest"))).json();
    const width = async (src) =>
      (await createImageBitmap(await (await fetch(new URL(src, link("manifest")))).blob())).width;
    return [
      new URL(start_url, link("manifest")).href,
      await width(link("apple-touch-icon")),
      await width(icons[1].src),
    ];
  });
  assert.deepEqual(icons, [address, 180, 512]);
  assert.deepEqual(missing, []);

  stop();
  await visitor.open(address);
  await visitor.act("get-server");
  await visitor.sees("No server is set");
  await visitor.act("no vs-computer g7");
  await page.getByRole("button", { name: /White, last move/ }).waitFor();
  assert.equal(page.url(), address);
});

test("a game can be played by keyboard, and is spoken", async (test) => {
  const visitor = await Visitor.arrive(test);
  const { page } = visitor;
  const type = (keys) => visitor.type(keys);
  await visitor.open();
  await type("Tab Tab Tab Tab Tab Enter Enter ArrowUp Space");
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
    await visitor.type("Enter");
    await page.keyboard.type(`${point}\n`);
    await page.getByRole("button", { name: `${point}, Black` }).waitFor();
    await page.getByRole("status").filter({ hasText: "Computer played" }).waitFor();
    await page.locator("[data-id=type-move]:focus:not([aria-disabled=true])").waitFor();
  }
});

test("a stone lands where the finger lifts, even beside a resting hand, but not off the board or with two fingers", async (test) => {
  const visitor = await Visitor.arrive(test, { hasTouch: true });
  await visitor.open();
  await visitor.act("same-screen");
  await visitor.pause();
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

  const { x, y } = await visitor.page.locator(".board").boundingBox();
  for (const [resting, word] of [
    [{ x: 200, y: 20 }, "b2"],
    [{ x: x + 4, y: y + 100 }, "c2"],
  ]) {
    const [hand, [left, top]] = [{ ...resting, id: 7 }, await visitor.middle(word)];
    const finger = { x: left, y: top, id: 8 };
    const send = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", hand);
    await send("touchStart", hand, finger);
    await send("touchEnd", finger);
    await visitor.page
      .getByRole("button", { name: new RegExp(`^${word}, (Black|White)`) })
      .waitFor();
    await send("touchEnd");
  }

  const [hand, [left, top]] = [{ x: 200, y: 20, id: 7 }, await visitor.middle("undo")];
  const finger = { x: left, y: top, id: 8 };
  for (const [type, ...touchPoints] of [
    ["touchStart", hand],
    ["touchStart", hand, finger],
    ["touchEnd", finger],
  ]) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await visitor.page.getByRole("button", { name: "c2, empty" }).waitFor();
});

test("a double tap that a busy page hears of late is still a double tap", async (test) => {
  const visitor = await Visitor.arrive(test, { isInstrumented: true });
  await visitor.launch(1);
  await visitor.act("same-screen g7 h8 a1 undo");
  await visitor.set({ lagMs: 900 });
  await visitor.act("undo");
  assert.equal(await stones(visitor), 2);
});

test("a double tap across the edge of a cell places one stone", async (test) => {
  const visitor = await Visitor.arrive(test, { isInstrumented: true });
  await visitor.launch(1);
  await visitor.act("same-screen");
  const [[left], [right]] = [await visitor.middle("g7"), await visitor.middle("h7")];
  await visitor.double("g7", (right - left) / 2 + 1);
  assert.equal(await stones(visitor), 1);
});

test("a wake lock that was refused is asked for again at the next touch", async (test) => {
  const visitor = await Visitor.arrive(test, { isInstrumented: true });
  await visitor.launch(1);
  await visitor.set({ holdClock: true, refusesWakeLock: true });
  await visitor.act("same-screen-options clock-5-3 start");
  await visitor.set({ refusesWakeLock: false });
  await visitor.act("g7");
  assert(await visitor.page.evaluate(() => window.test.isAwake));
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
  await visitor.pause();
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
  assert(await chooser.element().evaluate((input) => input.isConnected), "Safari would lose it");
  await chooser.setFiles({ name: "game", mimeType: "text/plain", buffer: Buffer.from("g7 h8 i9") });
  await visitor.act("start share");
  const download = async (id) =>
    (await Promise.all([page.waitForEvent("download"), visitor.act(id)]))[0];
  assert.match(fs.readFileSync(await (await download("share-sgf")).path(), "utf8"), /B\[gg\]/);
  await (await download("share-picture")).saveAs("screenshots/shared.png");
  assert(fs.statSync("screenshots/shared.png").size > 100_000, "the wood alone takes more");
});

test("a held or doubled Enter acts once", async (test) => {
  const visitor = await Visitor.arrive(test, { isInstrumented: true });
  const { keyboard } = visitor.page;
  await visitor.launch(1);
  await visitor.act("same-screen-options opening-swap");
  await visitor.page.locator("[data-id=start]").focus();
  for (let repeats = 0; repeats < 3; repeats++) {
    await visitor.pause();
    await keyboard.down("Enter");
  }
  await keyboard.up("Enter");
  assert.equal(await stones(visitor), 0);

  // A choice is one Tab from the board, and the cursor is where it was afterwards.
  await visitor.type("Enter ArrowUp Enter ArrowUp Enter ArrowLeft Tab Enter");
  await visitor.sees("took");
  await visitor.pause(120);
  await keyboard.press("Enter");
  assert.equal(await visitor.page.evaluate(() => document.activeElement.ariaLabel), "f9, empty");
  await visitor.type("Enter");
  assert.equal(await stones(visitor), 4);
});

test("a screen reader meets the points after every other control", async (test) => {
  const visitor = await Visitor.arrive(test);
  await visitor.open();
  await visitor.act("same-screen");
  const inspector = await visitor.context.newCDPSession(visitor.page);
  const { nodes } = await inspector.send("Accessibility.getFullAXTree");
  const walk = (node) => [
    node,
    ...node.childIds.flatMap((id) => nodes.filter((it) => it.nodeId === id).flatMap(walk)),
  ];
  assert.equal(
    walk(nodes[0]).findLast((node) => node.role?.value === "button").name.value,
    "m1, empty",
  );
});

test("a reload shows a touch user no focus ring, and a dark theme no light", async (test) => {
  const visitor = await Visitor.arrive(test, { hasTouch: true });
  await visitor.open();
  await visitor.act("settings theme-dark back same-screen g7");
  await visitor.context.addInitScript(() => {
    window.papers = new Set();
    const look = () => {
      if (document.body) window.papers.add(getComputedStyle(document.body).backgroundColor);
      requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
  await visitor.open();
  await visitor.page.waitForFunction(() => window.papers.size > 0);
  assert.deepEqual(await visitor.page.evaluate(() => [...window.papers]), ["rgb(23, 21, 19)"]);
  assert.equal(await visitor.page.locator(".board :focus").count(), 0);
});

test("saving goes on after the browser closes the database", async (test) => {
  const visitor = await Visitor.arrive(test, { isInstrumented: true });
  await visitor.context.addInitScript(() => {
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...values) {
      window.database = this;
      return transaction.apply(this, values);
    };
  });
  await visitor.launch(1);
  await visitor.act("same-screen g7");
  await visitor.page.evaluate(() => window.database.close());
  await visitor.act("h8");
  assert.equal(await visitor.page.locator("dialog").count(), 0);
  await visitor.launch(2);
  assert.equal(await stones(visitor), 2);
});

test("the browser is asked to keep the saves, and the user is told if it will not", async (test) => {
  for (const isKept of [true, false]) {
    const visitor = await Visitor.arrive(test, { isInstrumented: true });
    await visitor.context.addInitScript(
      (isKept) => (navigator.storage.persist = async () => isKept),
      isKept,
    );
    await visitor.launch(1);
    await visitor.act("library");
    assert.equal(await visitor.page.getByText("seven days away").count(), isKept ? 0 : 1);
  }
});

test("over plain HTTP a text is copied from a selection", async (test) => {
  const visitor = await Visitor.arrive(test);
  await visitor.context.addInitScript(() => {
    Object.defineProperty(window, "isSecureContext", { value: false });
    addEventListener(
      "copy",
      ({ target }) =>
        (window.selected = target.value.slice(target.selectionStart, target.selectionEnd)),
    );
  });
  await visitor.open();
  await visitor.act("same-screen g7 resign yes review share share-moves");
  await visitor.sees("It is on your clipboard");
  assert.match(await visitor.page.evaluate(() => window.selected), /g7/);
});
