import assert from "node:assert/strict";
import { test } from "node:test";
import { uprightPhone } from "./browser.js";
import { Desktop, startServer } from "./desktop.js";
import { until } from "./player.js";
import { visit } from "./visit.js";

/** @typedef {import("./player.js").Player} Player */

/**
 * A point of the club table's 15x15 board.
 * @param {string} name
 * @returns {[number, number]}
 */
function point(name) {
  return [43 + 28 * (name.charCodeAt(0) - "a".charCodeAt(0)), 50 + 28 * (15 - Number(name.slice(1)))];
}

/** For a newcomer whose first page is this one. */
const siteAt = (/** @type {string} */ address) => ({ address: () => address, close() {} });

/** From the title screen, past the hall, to the button that opens the table. */
async function invite(/** @type {Player} */ player) {
  await player.keys("4");
  await player.choose("Friends");
  await player.pressLabel("Invite a Friend...");
  await player.pressLabel("Invite");
}

/** @param {Player} player */
async function linkOnScreen(player) {
  return until("a link shows", async () => (await player.labels()).find(({ text }) => text.includes("?table="))?.text);
}

test("a phone scans the desktop's code and plays it, through a reload and a restart", async (t) => {
  const host = await Desktop.open(t, "name = <b>Ada</b>\n");
  await host.start();
  // The hall, Friends, Invite a Friend, and Invite.
  await host.keys("4 f Return Return");
  const link = await until("the QR code can be read", () => host.scan());
  assert.match(link, /^http:\/\/127\.0\.0\.1:\d+\/\?table=\w+$/);

  const guest = await visit(t, { device: { ...uprightPhone, serviceWorkers: "allow" }, site: siteAt(link) });
  await guest.read("<b>Ada</b>'s turn");
  const exchange = async (/** @type {string} */ black, /** @type {string} */ white) => {
    // The desktop takes no click until it has heard of the last move.
    await until(`the desktop plays ${black}`, async () => {
      await host.press(point(black));
      return (await guest.words()).includes(`Black  ${black}`);
    });
    await guest.press(point(white));
    await guest.press(point(white));
    await guest.read(`White  ${white}`);
  };
  await exchange("d8", "d9");
  await exchange("e8", "e9");

  await guest.page.evaluate(() => navigator.serviceWorker.ready);
  await guest.reload();
  await guest.read("You are White.");
  await exchange("f8", "f9");

  await host.kill();
  await guest.read("Connection lost");
  await host.start();
  await guest.read("You are White.");
  await exchange("g8", "g9");
  await until("the desktop wins", async () => {
    await host.press(point("h8"));
    return (await guest.words()).includes("<b>Ada</b> wins");
  });

  const moves = /^moves: d8 d9 e8 e9 f8 f9 g8 g9 h8$/m;
  assert.match(await until("the desktop keeps the game", async () => (await host.pastGames())[0]), moves);
  await guest.pressLabel("Leave");
  await guest.pressLabel("Leave for Good");
  await until("the address names no table", () => new URL(guest.page.url()).search === "");
  await guest.reload();
  await guest.choose("Go Into the Teahouse");
  await guest.choose("Past Games");
  await guest.read("Lost to <b>Ada</b> at Freestyle");
});

test("a page invites through the server that it came from, and the desktop joins by --join", async (t) => {
  const player = await visit(t, { site: siteAt(await startServer(t)) });
  await invite(player);
  const link = await linkOnScreen(player);
  const guest = await Desktop.open(t, "name = Bo\n");
  await guest.start("--join", link);
  await player.read("Your turn");
  await player.press(point("h8"));
  await until("the desktop replies", async () => {
    await guest.press(point("i9"));
    return (await player.words()).includes("White  i9");
  });
});

test("a page from a plain server says that it has no table, until the settings name a server", async (t) => {
  const alone = await visit(t);
  await invite(alone);
  await alone.read("A browser cannot hold a table itself");

  const server = await startServer(t);
  const player = await visit(t, { settings: `[friends]\nserver = ${server}\n` });
  await invite(player);
  assert.ok((await linkOnScreen(player)).startsWith(server));
  await player.reload();
  await player.read("The game begins when a friend opens the link.");
});
