import { contextOf, element } from "./elements.js";
import { PictureFinish } from "./finish.js";

/**
 * @param {Pixels} pixels
 * @param {HTMLCanvasElement} canvas
 */
function put({ rgba, width, height }, canvas = document.createElement("canvas")) {
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
  }
  const bytes = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
  contextOf(canvas).putImageData(new ImageData(bytes, width, height), 0, 0);
  return canvas;
}

/**
 * @param {HTMLCanvasElement} source
 * @param {number} factor
 * @param {HTMLCanvasElement} target
 */
function enlarge(source, factor, target = document.createElement("canvas")) {
  const [width, height] = [source.width * factor, source.height * factor];
  if (target.width !== width || target.height !== height) {
    Object.assign(target, { width, height });
  }
  const context = contextOf(target);
  context.imageSmoothingEnabled = false;
  context.drawImage(source, 0, 0, width, height);
  return target;
}

/**
 * The game's picture and pointer, sharp at any size: they are enlarged by a whole factor, and the
 * browser brings the picture smoothly down to fit.
 */
export class GameScreen {
  #canvas = element("#screen", HTMLCanvasElement);
  #exact = /** @type {HTMLCanvasElement} */ (this.#canvas.cloneNode());
  /** @type {{picture: HTMLCanvasElement, x: number, y: number} | undefined} */
  #pointer;
  /** How many CSS pixels one of the game's is. */
  #scale = 1;
  #finish = new PictureFinish(this.#canvas, this.#exact);

  constructor() {
    new ResizeObserver(() => {
      this.#scale = this.#canvas.clientWidth / this.#exact.width || 1;
      this.#present();
      this.#presentPointer();
    }).observe(this.#canvas);
  }

  /** @param {Pixels} pixels */
  show(pixels) {
    put(pixels, this.#exact);
    this.#present();
  }

  /**
   * @param {boolean} wholeScale
   * @param {boolean} scanlines
   * @param {Pixels[]} sides
   */
  setFinish(wholeScale, scanlines, sides) {
    const pictures = sides.map((side) => put(side));
    this.#finish.set(wholeScale, scanlines, pictures);
  }

  /**
   * @param {Pixels} pixels None hides the pointer.
   * @param {number} x Its hot spot.
   * @param {number} y
   */
  setPointer(pixels, x, y) {
    this.#pointer = pixels.width > 0 ? { picture: put(pixels), x, y } : undefined;
    this.#presentPointer();
  }

  /**
   * The game's pixel under an event. It may be off the picture.
   * @param {MouseEvent} event
   * @returns {Place}
   */
  placeOf(event) {
    const box = this.#canvas.getBoundingClientRect();
    return [
      Math.floor(((event.clientX - box.left) * this.#exact.width) / box.width),
      Math.floor(((event.clientY - box.top) * this.#exact.height) / box.height),
    ];
  }

  #present() {
    const largestFactor = 4;
    const factor = Math.min(Math.ceil(this.#scale * devicePixelRatio), largestFactor);
    enlarge(this.#exact, factor, this.#canvas);
  }

  #presentPointer() {
    if (!this.#pointer) {
      this.#canvas.style.cursor = "none";
      return;
    }
    const { picture, x, y } = this.#pointer;
    const largestCursor = 128;
    const fitting = Math.floor(largestCursor / Math.max(picture.width, picture.height));
    const factor = Math.max(Math.min(Math.floor(this.#scale + 1 / 3), fitting), 1);
    const address = enlarge(picture, factor).toDataURL();
    this.#canvas.style.cursor = `url(${address}) ${x * factor} ${y * factor}, auto`;
  }
}

/**
 * @param {string} title
 * @param {Pixels} icon
 * @param {boolean} disguised
 */
export function setIdentity(title, icon, disguised) {
  document.title = title;
  element("link[rel=icon]", HTMLLinkElement).href = put(icon).toDataURL();
  document.body.classList.toggle("disguised", disguised);
}
