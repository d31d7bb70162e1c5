// What src/app/shell/browser/main.cpp binds and calls. Its headers say what each method means.

/** In the game's 640x480 pixels. */
type Place = [x: number, y: number];

/** A view of the game's memory, which is good only until the call returns. */
interface Pixels {
  rgba: Uint8Array<ArrayBuffer>;
  width: number;
  height: number;
}

interface PageNetwork {
  makeLine(longestMessage: number): import("./game/line.js").Line;
  pageServer(): string;
  /** Empty unless the page was opened by a table's link. */
  invitation(): string;
  /** Empty for none. */
  noteTable(link: string): void;
}

interface Page extends PageNetwork {
  show(pixels: Pixels): void;
  setPointer(pixels: Pixels, x: number, y: number): void;
  setIdentity(title: string, icon: Pixels, disguised: boolean): void;
  setFinish(wholeScale: boolean, scanlines: boolean, sides: Pixels[]): void;
  setFullscreen(wanted: boolean): void;
  setTyping(typing: boolean): void;
  chooseFile(): void;
  download(name: string, bytes: Uint8Array<ArrayBuffer>): void;
  copy(text: string): void;
  askToPaste(): void;
  linkTo(record: string): string;
  askEngine(json: string): string;
  stopEngine(ticket: string): void;
}

interface PageKey {
  key: string;
  code: string;
  ctrl: boolean;
  shift: boolean;
  alt: boolean;
  repeated: boolean;
}

interface Tab {
  step(): void;
  labels(): { text: string; x: number; y: number }[];
  key(key: PageKey): boolean;
  shift(held: boolean): void;
  type(text: string): void;
  padButton(name: string, repeated: boolean): void;
  mouseMove(at: Place): void;
  mouseDown(at: Place, twice: boolean): void;
  mouseUp(at: Place): void;
  wheel(at: Place, rows: number): void;
  fingerDown(at: Place): void;
  fingerMove(at: Place): void;
  fingerUp(at: Place): void;
  fingerLost(): void;
  paste(text: string): void;
  openFile(name: string, bytes: ArrayBuffer): void;
  fileUnreadable(name: string): void;
  openLink(record: string): void;
  setHidden(hidden: boolean): void;
  fullscreenChanged(fullscreen: boolean): void;
  storageRefused(): void;
  engineReplied(ticket: string, json: string): void;
}

/** Emscripten's file system. */
interface Files {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { ino: number; size: number; mode: number };
  isDir(mode: number): boolean;
  analyzePath(path: string): { exists: boolean };
  readFile(path: string, options: { encoding: "utf8" }): string;
  writeFile(path: string, contents: string | Uint8Array): void;
}

interface Game {
  Tab: new (page: Page, home: string) => Tab;
  largestFile: number;
  FS: Files;
  /** Once SDL has opened the sound. */
  SDL2?: { audioContext?: AudioContext; audio?: { currentOutputBuffer?: AudioBuffer } };
}

declare module "*/teahouse-page.js" {
  export default function createGame(options: EmscriptenOptions): Promise<Game>;
}

interface Window {
  teahouse: { game: Game; tab: Tab; engine: import("./game/engine-line.js").EngineLine };
}

interface Navigator {
  keyboard?: { lock(keys: string[]): Promise<void> };
}
