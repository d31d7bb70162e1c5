import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { desktop } from "./browser.js";
import { until } from "./player.js";
import { serveSite } from "./server.js";
import { cell, enterGomoku, newcomer, twoHumans, visit } from "./visit.js";

test("the boss key changes the picture, the title and the icon", async (t) => {
  const player = await visit(t, { settings: twoHumans });
  await enterGomoku(player);
  const looks = async () => [
    await player.patch(cell("b2")),
    await player.page.title(),
    await player.page.locator("link[rel=icon]").getAttribute("href"),
  ];
  const before = await looks();
  await player.keys("Space");
  await until("all have changed", async () => (await looks()).every((look, index) => look !== before[index]));
  assert.equal(await player.page.title(), "Temp1.doc");
  await player.keys("x");
  await until("all are back", async () => (await looks()).every((look, index) => look === before[index]));
});

test("the kanji of the levels are drawn from the font that comes along, in their size", async (t) => {
  /** @type {number | undefined} Both looks are at one place, though the labels' widths differ. */
  let x;
  /** @param {boolean} withFont */
  const look = async (withFont) => {
    const { address, context, newTab } = await newcomer(t, { settings: twoHumans });
    if (!withFont) {
      await context.route("**/unifont.packed", (route) => route.fulfill({ body: gzipSync("") }));
    }
    const player = await newTab();
    await player.arrive(address);
    await enterGomoku(player);
    await player.choose("Options/Level");
    const row = (await player.labels()).findLast(({ text }) => text.startsWith("風"));
    assert.ok(row);
    x ??= row.x;
    const patches = [await player.patch([x - 24, row.y]), await player.patch([x + 20, row.y + 100])];
    await player.page.close();
    return patches;
  };
  const [drawn, missing] = [await look(true), await look(false)];
  assert.ok(drawn[0] !== missing[0], "the kanji differs from the box of a missing letter");
  assert.ok(drawn[1] === missing[1], "it keeps to its row");
});

test("F11 fills the screen, and the game learns when the browser undoes it", async (t) => {
  const player = await visit(t);
  await player.keys("F11");
  await until("it fills the screen", () => player.page.evaluate(() => document.fullscreenElement !== null));
  await player.frames();
  assert.match(await player.file("teahouse.ini"), /^fullscreen = yes/m);
  await player.page.evaluate(() => document.exitFullscreen());
  await until("the setting follows", async () => /^fullscreen = no/m.test(await player.file("teahouse.ini")));
});

test("Shift stands in for the browser's own keys, and Exit goes to the title screen", async (t) => {
  const player = await visit(t, { settings: twoHumans });
  await enterGomoku(player);
  await player.keys("Shift+T");
  assert.match(await player.file("teahouse.ini"), /^show_threats = yes/m);
  await player.keys("Escape F1");
  await player.read("Play Quintette");
});

test("sound plays after an input, and stops while the tab is hidden", async (t) => {
  const player = await visit(t);
  /** @param {AudioContextState} state */
  const awaitSound = (state) =>
    until(`the sound is ${state}`, async () =>
      state === (await player.page.evaluate(() => window.teahouse.game.SDL2?.audioContext?.state)),
    );
  /** @param {boolean} hidden */
  const hide = (hidden) =>
    player.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await player.keys("x");
  await awaitSound("running");
  await until("the koto is heard", () =>
    player.page.evaluate(() =>
      window.teahouse.game.SDL2?.audio?.currentOutputBuffer?.getChannelData(0).some((sample) => sample !== 0),
    ),
  );
  await hide(true);
  await awaitSound("suspended");
  await hide(false);
  await awaitSound("running");
});

test("it can be installed, and plays with its server gone", async (t) => {
  const ownSite = await serveSite();
  t.after(() => ownSite.close());
  const { newTab } = await newcomer(t, { device: { ...desktop, serviceWorkers: "allow" }, site: ownSite });
  const player = await newTab();
  await player.arrive(ownSite.address());
  const session = await player.page.context().newCDPSession(player.page);
  assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
  await until("it is stored", () => player.page.evaluate(() => navigator.serviceWorker.controller !== null));
  ownSite.close();
  await player.reload();
  await player.keys("3");
  await player.pressLabel("Play the Computer");
  await player.press([200, 200]);
  await player.awaitMoves(/^\S+ \S+/, "dots");
});

test("with no WebAssembly it says so", async (t) => {
  const { address, context, newTab } = await newcomer(t);
  await context.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  const { page } = await newTab();
  await page.goto(address);
  await page.getByText("Teahouse needs WebAssembly").waitFor();
});

test("a file that does not arrive is named", async (t) => {
  const { address, context, newTab } = await newcomer(t);
  await context.route("**/teahouse-engine.wasm", (route) => route.fulfill({ status: 404 }));
  const { page } = await newTab();
  await page.goto(address);
  await page.getByText("teahouse-engine.wasm could not be loaded").waitFor();
});
