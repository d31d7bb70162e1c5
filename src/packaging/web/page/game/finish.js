import { element } from "./elements.js";

/** How the picture is set into the page. It is all style, so a frame costs no more with it. */
export class PictureFinish {
  #stage = element("#stage", HTMLElement);
  #picture;
  #native;
  #wholeScale = false;
  #scanlines = false;
  /** @type {HTMLCanvasElement[]} */
  #sides = [];

  /**
   * @param {HTMLCanvasElement} picture
   * @param {{width: number, height: number}} native The game's own size.
   */
  constructor(picture, native) {
    this.#picture = picture;
    this.#native = native;
    new ResizeObserver(() => this.#lay()).observe(this.#stage);
  }

  /**
   * @param {boolean} wholeScale
   * @param {boolean} scanlines
   * @param {HTMLCanvasElement[]} sides The art for the left and the right, or none.
   */
  set(wholeScale, scanlines, sides) {
    [this.#wholeScale, this.#scanlines, this.#sides] = [wholeScale, scanlines, sides];
    Object.assign(this.#stage.style, {
      backgroundImage: sides.map((side) => `url(${side.toDataURL()})`).join(),
      backgroundRepeat: "no-repeat",
      backgroundColor: sides.length > 0 ? "black" : "",
    });
    this.#lay();
  }

  #lay() {
    const { width, height } = this.#native;
    const fitting = Math.min(this.#stage.clientWidth / width, this.#stage.clientHeight / height);
    const whole = Math.floor(fitting * devicePixelRatio) / devicePixelRatio;
    const isWhole = this.#wholeScale && whole > 0;
    const scale = isWhole ? whole : fitting;

    // With fewer than two pixels to a line, there is no room for a gap after each.
    const pitch = Math.max(scale, 2 / devicePixelRatio);
    const wave = `#000 ${pitch * 0.25}px, #000a ${pitch * 0.75}px, #000 ${pitch * 1.25}px`;
    Object.assign(this.#picture.style, {
      width: isWhole ? `${width * scale}px` : "",
      height: isWhole ? `${height * scale}px` : "",
      imageRendering: isWhole ? "pixelated" : "auto",
      maskImage: this.#scanlines ? `repeating-linear-gradient(${wave})` : "",
    });

    const offset = (scale * (width + (this.#sides[0]?.width ?? 0))) / 2;
    Object.assign(this.#stage.style, {
      backgroundSize: `auto ${height * scale}px`,
      backgroundPosition: `calc(50% - ${offset}px) 50%, calc(50% + ${offset}px) 50%`,
      imageRendering: "pixelated",
    });
  }
}
