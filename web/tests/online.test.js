// Separate browsers play through the real server, in real time.

import assert from "node:assert/strict";
import test from "node:test";
import jsQR from "jsqr";
import { SERVER, Visitor } from "./browser.js";

async function play(players, moves) {
  for (const [index, point] of moves.split(" ").entries()) {
    await players[index % 2].sees("Your turn");
    await players[index % 2].act(point);
  }
}

/** Reads the link from the pixels of the QR code. */
async function scan({ page }) {
  const png = await page.locator(".invitation svg").screenshot();
  const { pixels, side } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.width).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return {
        pixels: [...canvas.getImageData(0, 0, image.width, image.width).data].join(),
        side: image.width,
      };
    },
    [...png],
  );
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), side, side).data;
}

test("two browsers finish a game by link, through a reload and a lost network", async (test) => {
  const ann = await Visitor.arrive(test, { colorScheme: "dark" });
  const bob = await Visitor.arrive(test, { hasTouch: true });
  const eve = await Visitor.arrive(test, { viewport: { width: 1280, height: 800 } });
  await ann.open();
  await ann.act("online-options opening-swap clock-10-10 start share-link");
  await ann.sees("It is on your clipboard");
  await ann.act("yes");
  await ann.shoot("online-inviting");
  const link = await scan(ann);
  assert.equal(
    await ann.page.evaluate(() => navigator.clipboard.readText()),
    `Play Gomoku with me: ${link}`,
  );

  for (const visitor of [eve, bob]) {
    await visitor.open(link);
    await visitor.sees("You are invited");
  }
  await bob.shoot("online-invited");
  const appLink = await bob.page.getByRole("link", { name: "Open in app" }).getAttribute("href");
  assert.equal(appLink, `gomoku://join/http/${new URL(SERVER).host}/${link.split("/").at(-1)}`);
  await bob.act("join");
  await eve.sees("so you are watching");
  await ann.act("g7 a1 h7");
  await bob.act("white a2 draw");
  await ann.sees("offers a draw");
  await ann.shoot("online-draw");
  await ann.act("decline-draw");

  assert.equal(bob.page.url(), `${SERVER}/`, "the link would be opened again over a later game");
  await bob.page.reload();
  await ann.context.setOffline(true);
  await ann.act("i7");
  await ann.sees("Reconnecting");
  await ann.shoot("online-reconnecting");
  await ann.context.setOffline(false);
  await play([bob, ann], "a3 j7 a4 k7");
  await Promise.all([ann.sees("You win"), bob.sees("Your opponent wins"), eve.sees("Black wins")]);
  await eve.shoot("online-watching");

  await bob.act("rematch");
  await ann.sees("offers a rematch");
  await ann.shoot("online-result");
  await ann.act("rematch");
  await bob.sees("Your turn");
  await bob.sees("0 – 1");
  await bob.shoot("online-starting");
  await bob.act("call-off yes");
  await ann.sees("The score stays at 1 – 0");
  await ann.shoot("online-called-off");
  await ann.act("back library");
  await ann.sees("You won online");
});

test("friends who come and go play two slow games, and are told wherever they are", async (test) => {
  const [ann, bob] = [await Visitor.arrive(test), await Visitor.arrive(test)];
  await ann.open();
  await ann.act("online-options your-name");
  await ann.enter("<i>Ann</i>");
  await ann.act("back");
  const links = [];
  for (const days of [1, 7]) {
    await ann.act(`online-options starter-2 clock-days-${days} start`);
    links.push(await ann.page.locator(".link").textContent());
    await ann.act("back");
  }
  await ann.act("same-screen");
  for (const link of links) {
    await bob.open(link);
    await bob.sees("It is from <i>Ann</i>.");
    await bob.act("join");
    await bob.sees("Your turn");
  }
  await bob.act("g7");
  await ann.page.waitForFunction(() => document.title === "(1) It is your turn – Gomoku");
  await ann.act("news h8");
  await bob.sees("Your turn");
  await bob.act("a1 takeback");
  await ann.act("grant-takeback");
  await bob.sees("Move taken back.");
  await ann.page.goto("about:blank");
  await bob.act("resign yes");
  await bob.sees("You resigned.");
  await ann.open();
  await ann.sees("You win");
});

test("two browsers finish a game by Quick match", async (test) => {
  const players = [await Visitor.arrive(test), await Visitor.arrive(test)];
  for (const player of players) await player.open();
  await players[0].act("quick-match");
  await players[0].sees("Looking for an opponent");
  await players[0].shoot("online-searching");
  await players[1].act("quick-match");
  await players[1].sees("turn · Black");
  if ((await players[1].page.title()).startsWith("Your turn")) players.reverse();
  await play(players, "g7 a1 h7 a2 i7 a3 j7 a4 k7");
  await Promise.all([players[0].sees("You win"), players[1].sees("Your opponent wins")]);
  await players[1].act("review");
  await players[1].sees(/mistakes/i);
});
