import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { desktop, plainHost, uprightPhone } from "./browser.js";
import { until } from "./player.js";
import { cell, enterGomoku, newcomer, twoHumans, visit } from "./visit.js";

/** @param {import("./player.js").Player} player */
async function playTwoMoves(player) {
  await enterGomoku(player);
  for (const name of ["a1", "b2"]) {
    await player.press(cell(name));
    if (player.byTouch) {
      await player.press(cell(name));
    }
  }
  await player.awaitMoves("a1 b2");
}

test("a reload and a new tab go on with the game and the settings", async (t) => {
  const { address, newTab } = await newcomer(t, { settings: twoHumans });
  const first = await newTab();
  await first.arrive(address);
  await playTwoMoves(first);
  await first.keys("m");
  await first.reload();
  assert.match(await first.file("teahouse.ini"), /^music = no/m);
  await enterGomoku(first);
  await first.press(cell("c3"));
  await first.awaitMoves("a1 b2 c3");
  await first.frames();
  await first.page.close();

  const second = await newTab();
  await second.arrive(address);
  await enterGomoku(second);
  await second.press(cell("a3"));
  await second.awaitMoves("a1 b2 c3 a3");
});

test("two tabs keep each other's changes", async (t) => {
  const { address, newTab } = await newcomer(t);
  const [first, second] = [await newTab(), await newTab()];
  await first.arrive(address);
  await second.arrive(address);
  await first.keys("m");
  await until("the other tab knows", async () => /^music = no/m.test(await second.file("teahouse.ini")));
  await second.choose("Sound/Effects Volume/Softer");
  await second.reload();
  assert.match(await second.file("teahouse.ini"), /^music = no/m);
  assert.match(await second.file("teahouse.ini"), /^effects_volume = 70/m);
});

test("a browser that refuses storage is told of once, and plays on", async (t) => {
  const { address, context, newTab } = await newcomer(t);
  await context.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  const player = await newTab();
  await player.arrive(address);
  await player.read("does not let Teahouse");
  await player.keys("Enter 3");
  await player.pressLabel("Play the Computer");
  await player.press([200, 200]);
  await player.awaitMoves(/^\S+ \S+/, "dots");
  assert.doesNotMatch(await player.words(), /does not let/);
});

test("by touch alone, a game is saved as a download and opened again", async (t) => {
  const player = await visit(t, { device: uprightPhone, settings: twoHumans });
  await playTwoMoves(player);
  await player.choose("Options/File/Save As");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.pressLabel("Save")]);
  assert.equal(download.suggestedFilename(), "gomoku-1.tea");
  const buffer = await readFile(await download.path());
  await player.choose("New");
  await player.awaitMoves("");

  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.choose("Options/File/Open")]);
  await chooser.setFiles({ name: "五目 é.tea", mimeType: "text/plain", buffer });
  await player.awaitMoves("a1 b2");
});

test("a name is typed, by an input method too", async (t) => {
  const player = await visit(t, { settings: twoHumans });
  await playTwoMoves(player);
  await player.keys("Control+s");
  await player.pressLabel("gomoku-1");
  await player.keys("Control+a");
  await player.page.keyboard.type("my gamex");
  await player.keys("Backspace");
  await player.page.keyboard.insertText("茶");
  await player.pressLabel("The bare moves");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.pressLabel("Save")]);
  assert.equal(download.suggestedFilename(), "my game茶.txt");
  assert.match(await readFile(await download.path(), "utf8"), /a1 b2/);
});

test("a dropped file is opened, or refused by its name", async (t) => {
  const player = await visit(t, { settings: twoHumans });
  /** @param {[string, string]} file */
  const drop = (file) =>
    player.page.evaluate(([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, file);
  await drop(["game.sgf", "(;GM[4]SZ[15];B[hh];W[ii])"]);
  await player.awaitMoves("h8 i7");
  await drop(["declared.sgf", "(;GM[4]CA[Shift_JIS]SZ[15];B[hh];W[ij])"]);
  await player.awaitMoves("h8 i6");
  await drop(["<b>.sgf", "(;GM[4]SZ[15];B[hh];W[hh])"]);
  await player.read("<b>.sgf:");
  assert.equal(await player.moves(), "h8 i6");
});

test("the moves are copied and pasted by key and by menu", async (t) => {
  const device = { ...desktop, permissions: ["clipboard-read", "clipboard-write"] };
  const player = await visit(t, { device, settings: twoHumans });
  await playTwoMoves(player);
  await player.keys("Control+c");
  await until("they are copied", async () =>
    (await player.page.evaluate(() => navigator.clipboard.readText())).includes("a1 b2"),
  );
  for (const paste of [() => player.keys("Control+v"), () => player.choose("Options/File/Paste")]) {
    await player.keys("n");
    await player.awaitMoves("");
    await paste();
    await player.awaitMoves("a1 b2");
  }
});

test("over plain HTTP a link is copied, and pasted by hand", async (t) => {
  const player = await visit(t, { host: plainHost, settings: twoHumans });
  assert.equal(await player.page.evaluate(() => isSecureContext), false);
  await playTwoMoves(player);
  await player.choose("Options/File/Copy Link");
  await player.keys("n");
  await player.awaitMoves("");
  await player.choose("Options/File/Paste");
  await player.page.getByLabel("Paste the game or link here.").press("Control+v");
  const link = await player.page.getByLabel("Paste the game or link here.").inputValue();
  await player.page.locator("dialog").getByText("OK").click();
  await player.awaitMoves("a1 b2");

  const { newTab } = await newcomer(t, { host: plainHost });
  const friend = await newTab();
  await friend.arrive(link);
  await friend.awaitMoves("a1 b2");
  assert.equal(new URL(friend.page.url()).hash, "");
  await friend.page.goto(`${friend.page.url()}#game=%E0%A4%A<script>`);
  await friend.read("Not Opened");
});
