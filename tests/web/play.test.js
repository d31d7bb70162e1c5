import assert from "node:assert/strict";
import { test } from "node:test";
import { sidewaysPhone, uprightPhone } from "./browser.js";
import { until } from "./player.js";
import { cell, enterGomoku, newcomer, ticTacToe, twoHumans, visit } from "./visit.js";

const anHour = { time: 3_600_000, nodes: null };

test("a game by mouse against the computer is played to its end", async (t) => {
  const player = await visit(t, { settings: ticTacToe });
  await enterGomoku(player);
  const moves = async () => (await player.moves()).split(" ").filter(Boolean);
  const isOver = async () => /(Black|White) wins|A draw/.test(await player.words());
  for (const name of ["b2", "a1", "c1", "b1", "a2", "c2", "a3", "b3", "c3"]) {
    const before = await moves();
    if (!before.includes(name) && !(await isOver())) {
      await player.press(cell(name));
      await until("the computer replies", async () => (await moves()).length > before.length + 1 || isOver());
      assert.equal((await moves())[before.length], name);
    }
  }
  assert.ok(await isOver());
});

for (const [way, device] of Object.entries({ upright: uprightPhone, sideways: sidewaysPhone })) {
  test(`on a phone held ${way}, a first tap shows a stone and a second plays it`, async (t) => {
    const player = await visit(t, { device, settings: twoHumans });
    const box = await player.page.locator("#screen").boundingBox();
    assert.ok(box?.width === device.viewport.width || box?.height === device.viewport.height);
    await enterGomoku(player);

    const empty = await player.patch(cell("c3"));
    await player.press(cell("c3"));
    await until("the stone shows", async () => (await player.patch(cell("c3"))) !== empty);
    assert.equal(await player.moves(), "");

    /** @type {string[]} */
    const played = [];
    for (const name of ["a1", "b2", "b1", "a3", "c1"]) {
      await player.press(cell(name));
      assert.equal(await player.moves(), played.join(" "));
      await player.press(cell(name));
      played.push(name);
      await player.awaitMoves(played.join(" "));
    }
    await player.read("Black wins");
  });
}

test("the touch controls open the menu, and move and play what a tap has shown", async (t) => {
  const player = await visit(t, { device: uprightPhone, settings: twoHumans });
  await enterGomoku(player);
  await player.press(cell("a1"));
  await player.pad("Up");
  await player.pad("OK");
  await player.awaitMoves("a2");
  await player.choose("Undo");
  await player.choose("Title Screen");
  await player.choose("Play Dots");
  await player.press([200, 200]);
  assert.equal(await player.moves("dots"), "");
  await player.press([200, 200]);
  await player.awaitMoves(/^\w\d-\w\d$/, "dots");
});

test("a swipe scrolls the help", async (t) => {
  const player = await visit(t, { device: uprightPhone });
  await player.choose("How to Play/GoMoku");
  await player.pressLabel("Keys");
  const before = await player.words();
  const session = await player.page.context().newCDPSession(player.page);
  for (const [type, y] of /** @type {const} */ ([["touchStart", 360], ["touchMove", 260], ["touchMove", 160]])) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [await player.onPage([380, y])] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await until("other lines show", async () => (await player.words()) !== before);
});

test("the menu opens while the computer thinks, and Hurry Up ends its search", async (t) => {
  const player = await visit(t, { settings: "[gomoku]\njung = no\n" });
  await enterGomoku(player);
  await player.overrideSearches(anHour);
  await player.press([235, 246]);
  await player.awaitThinking();
  await player.keys("F1");
  await player.read("Hurry Up");
  assert.match(await player.moves(), /^\w+$/);
  await player.pressLabel("Hurry Up");
  await player.awaitMoves(/^\w+ \w+$/);
});

test("Hurry Up works in a browser that cannot pause WebAssembly", async (t) => {
  const { address, context, newTab } = await newcomer(t, { settings: "[gomoku]\njung = no\n" });
  await context.route("**/teahouse-engine.js", async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({ body: `delete WebAssembly.Suspending;\n${script}` });
  });
  const player = await newTab();
  await player.arrive(address);
  await enterGomoku(player);
  await player.overrideSearches(anHour);
  await player.press([235, 246]);
  await player.awaitThinking();
  await player.keys("Control+.");
  await player.awaitMoves(/^\w+ \w+$/);
});

test("a search that is left behind does not hold up the next", async (t) => {
  const player = await visit(t, { settings: "[gomoku]\njung = no\n" });
  await enterGomoku(player);
  await player.overrideSearches(anHour);
  await player.press([235, 246]);
  await player.awaitThinking();
  await player.keys("Control+z");
  await player.press([100, 100]);
  await player.awaitMoves(/^\w+$/);
  await player.keys("Control+.");
  await player.awaitMoves(/^\w+ \w+$/);
});

test("the coach reviews a game in the worker", async (t) => {
  const player = await visit(t, { settings: "[gomoku]\nplay_computer = no\n" });
  // With its board, or the game would first ask about that.
  const link = "game=gomoku+18x18%0Ah8+a1+i8+a3+j8+a5+k8+a7+l8";
  await player.page.evaluate((hash) => (location.hash = hash), link);
  await player.awaitMoves(/l8$/);
  await player.overrideSearches({ time: null, nodes: 5000 });
  await player.keys("r");
  await until("it has found White's mistake", () =>
    player.page.evaluate(() => window.replies.some((reply) => reply.mistakes?.length)),
  );
  await player.read("White");
});

test("a controller plays", async (t) => {
  const player = await visit(t, { settings: twoHumans });
  await enterGomoku(player);
  await player.page.evaluate(() => {
    window.buttonsHeld = [];
    const state = () => ({
      id: "A controller",
      index: 0,
      connected: true,
      mapping: "standard",
      timestamp: performance.now(),
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, (_, button) => {
        const pressed = window.buttonsHeld.includes(button);
        return { pressed, value: Number(pressed) };
      }),
    });
    Object.assign(navigator, { getGamepads: () => [state()] });
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: state() }));
  });
  const buttonA = 0;
  await until("the stone under the cursor is played", async () => {
    for (const held of [[buttonA], []]) {
      await player.page.evaluate((buttons) => (window.buttonsHeld = buttons), held);
      await player.frames();
    }
    return (await player.moves()) === "b2";
  });
});
