import { askToPaste, connectClipboard, copy } from "./clipboard.js";
import { EngineLine } from "./engine-line.js";
import { chooseFile, connectFiles, download } from "./files.js";
import { Fullscreen } from "./fullscreen.js";
import { Home } from "./home.js";
import { connectKeyboard, setTyping } from "./keyboard.js";
import { connectLinks, linkTo } from "./links.js";
import { load } from "./loading.js";
import { network } from "./network.js";
import { connectPointer } from "./pointer.js";
import { GameScreen, setIdentity } from "./screen.js";
import { connectSound } from "./sound.js";
import createGame from "./teahouse-page.js";

/** Where the game looks for it on any system. */
const unifontFolder = "/usr/share/fonts/unifont";

/** Loads the game and runs it. It ends only by throwing. */
export async function play() {
  const [program, engineProgram, engineScript, unifont] = /** @type {[Blob, Blob, Blob, Blob]} */ (
    await load(["teahouse-page.wasm", "teahouse-engine.wasm", "teahouse-engine.js", "unifont.packed"])
  );
  const engine = new EngineLine(engineScript, await compile(engineProgram));
  const compiled = await compile(program);
  const game = await createGame({
    instantiateWasm: (imports, done) => WebAssembly.instantiate(compiled, imports).then(done),
  });
  game.FS.mkdirTree(unifontFolder);
  game.FS.writeFile(`${unifontFolder}/unifont.otf`, new Uint8Array(await unifont.arrayBuffer()));

  const home = new Home(game.FS);
  const tab = open(game, engine);
  document.body.classList.remove("loading");
  // Browsers have these only over HTTPS and on the machine itself.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
  await Promise.race([run(tab, home), engine.failure]);
}

/** @param {Blob} program */
async function compile(program) {
  return WebAssembly.compile(await program.arrayBuffer());
}

/**
 * @param {Game} game
 * @param {EngineLine} engine
 */
function open(game, engine) {
  const screen = new GameScreen();
  const fullscreen = new Fullscreen();
  /** @type {Page} */
  const page = {
    show: (pixels) => screen.show(pixels),
    setPointer: (pixels, x, y) => screen.setPointer(pixels, x, y),
    setFinish: (wholeScale, scanlines, sides) => screen.setFinish(wholeScale, scanlines, sides),
    setFullscreen: (wanted) => fullscreen.set(wanted),
    askToPaste: () => askToPaste(tab),
    askEngine: (json) => engine.ask(json, (reply, ticket) => tab.engineReplied(ticket, reply)),
    stopEngine: (ticket) => engine.stop(ticket),
    setIdentity,
    setTyping,
    chooseFile,
    download,
    copy,
    linkTo,
    ...network,
  };
  const tab = new game.Tab(page, Home.folder);
  fullscreen.connect(tab);
  connectKeyboard(tab);
  connectPointer(tab, screen);
  connectClipboard(tab);
  connectFiles(tab, game.largestFile);
  connectSound(game);
  connectLinks(tab);
  // For the tests and the benchmark, and for whoever opens the console.
  window.teahouse = { game, tab, engine };
  return tab;
}

/**
 * @param {Tab} tab
 * @param {Home} home
 * @returns {Promise<never>}
 */
async function run(tab, home) {
  // A move made since the last frame is kept too.
  addEventListener("pagehide", () => home.store());
  document.addEventListener("visibilitychange", () => {
    tab.setHidden(document.hidden);
    home.store();
  });
  tab.setHidden(document.hidden);
  for (;;) {
    tab.step();
    home.store();
    if (home.refused) {
      tab.storageRefused();
    }
    await nextFrame();
  }
}

/** A hidden tab gets no frames, but its game goes on, as that of a minimised window does. */
function nextFrame() {
  const longestWait = 200;
  return new Promise((resolve) => {
    const arrive = () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      resolve(undefined);
    };
    const frame = requestAnimationFrame(arrive);
    const timer = setTimeout(arrive, longestWait);
  });
}
