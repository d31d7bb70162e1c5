import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { until } from "./player.js";

const run = promisify(execFile);
const programs = process.env.TEAHOUSE_BIN ?? fileURLToPath(new URL("../../build/bin", import.meta.url));

/** @param {import("node:child_process").ChildProcess | undefined} child */
async function kill(child) {
  if (child?.exitCode === null && child.signalCode === null) {
    child.kill(child.spawnfile === "Xvfb" ? "SIGTERM" : "SIGKILL");
    await once(child, "exit");
  }
}

/**
 * The first line that a program writes.
 * @param {import("node:child_process").ChildProcessByStdio<null, import("node:stream").Readable, null>} child
 */
async function firstLine(child) {
  let text = "";
  child.stdout.on("data", (bytes) => (text += bytes));
  return until(`${child.spawnfile} starts`, () => /^(.*)\n/.exec(text)?.[1]);
}

/**
 * `teahouse-server` on this machine only, for the length of one test.
 * @param {import("node:test").TestContext} test
 */
export async function startServer(test) {
  const home = await mkdtemp(join(tmpdir(), "teahouse-"));
  const flags = ["--listen", "127.0.0.1", "--port", "0", "--home", home];
  const server = spawn(join(programs, "teahouse-server"), flags, { stdio: ["ignore", "pipe", "inherit"] });
  test.after(async () => {
    await kill(server);
    await rm(home, { recursive: true });
  });
  return firstLine(server);
}

/** The desktop program, filling a display of its own. Places are in its 640x480 pixels. */
export class Desktop {
  #folder = "";
  #display = "";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #game;

  /**
   * @param {import("node:test").TestContext} test
   * @param {string} friends The [friends] section of its settings. It listens on loopback only.
   */
  static async open(test, friends) {
    const desktop = new Desktop();
    const folder = (desktop.#folder = await mkdtemp(join(tmpdir(), "teahouse-")));
    const flags = ["-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp", "-noreset"];
    const screen = spawn("Xvfb", [...flags, "-fbdir", folder], { stdio: ["ignore", "pipe", "ignore"] });
    test.after(async () => {
      await desktop.kill();
      await kill(screen);
      await rm(folder, { recursive: true });
    });
    desktop.#display = `:${await firstLine(screen)}`;
    await mkdir(desktop.#home);
    await writeFile(
      join(desktop.#home, "teahouse.ini"),
      `[display]\nwidth = 640\nheight = 480\nx = 0\ny = 0\n[friends]\naddress = 127.0.0.1\nport = 0\n${friends}`,
    );
    return desktop;
  }

  get #home() {
    return join(this.#folder, "home");
  }

  get #env() {
    return { ...process.env, DISPLAY: this.#display, SDL_VIDEODRIVER: "x11", SDL_AUDIODRIVER: "dummy" };
  }

  /** @param {string[]} flags */
  async start(...flags) {
    await rm(join(this.#home, "log.txt"), { force: true });
    this.#game = spawn(join(programs, "teahouse"), ["--home", this.#home, "--mute", ...flags], {
      env: this.#env,
      stdio: "inherit",
    });
    await until("the window is drawn", async () => (await this.file("log.txt")).includes("first frame"));
    await this.#xdotool("search", "--sync", "--name", "^Teahouse$", "windowfocus", "--sync");
  }

  kill() {
    return kill(this.#game);
  }

  /** @param {string} names Such as "Up Return", as X names them. */
  keys(names) {
    return this.#xdotool("key", ...names.split(" "));
  }

  /** @param {[number, number]} place */
  press([x, y]) {
    return this.#xdotool("mousemove", `${x}`, `${y}`, "click", "1");
  }

  /** What a phone's camera would make of the screen. Empty if it shows no QR code. */
  async scan() {
    const picture = join(this.#folder, "screen.xwd");
    await writeFile(picture, await readFile(join(this.#folder, "Xvfb_screen0")));
    const { stdout } = await run("zbarimg", ["--quiet", "--raw", "--nodbus", picture]).catch((error) => {
      const foundNothing = 4;
      return error.code === foundNothing ? { stdout: "" } : Promise.reject(error);
    });
    return stdout.trim();
  }

  /** @param {string} name */
  file(name) {
    return readFile(join(this.#home, name), "utf8").catch(() => "");
  }

  /** The text of the games that it has kept. */
  async pastGames() {
    const folder = "past-games/friends";
    const names = await readdir(join(this.#home, folder)).catch(() => []);
    return Promise.all(names.filter((name) => name.endsWith(".tea")).map((name) => this.file(join(folder, name))));
  }

  /** @param {string[]} words */
  #xdotool(...words) {
    return run("xdotool", words, { env: this.#env });
  }
}
