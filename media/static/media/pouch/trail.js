// The slack cloth that hides the relief, and where it has been pressed.
//
// It is a small picture that the browser stretches, so a frame costs the same on any screen.

import { POUCH } from "./relief.js";

const CELL = 4;
const COLUMNS = POUCH.width / CELL;
const ROWS = POUCH.height / CELL;
/** The plum of big-pouch.svg. */
const CLOTH = [0x7e, 0x4b, 0xa8, 0xff];
const FADE_MS = 1500;
const RISE_MS = 500;
const STAYING_DEPTH = 0.86;

export class Trail {
  canvas = Object.assign(document.createElement("canvas"), { width: COLUMNS, height: ROWS });
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  #pixels = new ImageData(COLUMNS, ROWS);
  #depths = new Float32Array(COLUMNS * ROWS);
  #floors = new Float32Array(COLUMNS * ROWS);
  #keeps;

  /** @param {boolean} stays */
  constructor(stays) {
    this.#keeps = stays ? STAYING_DEPTH : 0;
    new Uint32Array(this.#pixels.data.buffer).fill(
      new Uint32Array(Uint8Array.from(CLOTH).buffer)[0],
    );
    this.#pen.putImageData(this.#pixels, 0, 0);
  }

  /** Presses fully in the middle, and less and less toward the fingertip's rim. */
  press(/** @type {import("./relief.js").Point} */ at, /** @type {number} */ radius) {
    const [depths, floors, keeps] = [this.#depths, this.#floors, this.#keeps];
    const x = (at.x - POUCH.left) / CELL - 0.5;
    const y = (at.y - POUCH.top) / CELL - 0.5;
    const reach = radius / CELL;
    const lastRow = Math.min(ROWS - 1, y + reach);
    const lastColumn = Math.min(COLUMNS - 1, x + reach);
    for (let row = Math.max(0, Math.ceil(y - reach)); row <= lastRow; row++) {
      for (let column = Math.max(0, Math.ceil(x - reach)); column <= lastColumn; column++) {
        const far = Math.sqrt((column - x) * (column - x) + (row - y) * (row - y));
        const inward = Math.min(1, (1 - far / reach) / 0.35);
        if (inward <= 0) continue;
        const depth = inward * inward * (3 - 2 * inward);
        const cell = row * COLUMNS + column;
        if (depth > depths[cell]) depths[cell] = depth;
        if (depth * keeps > floors[cell]) floors[cell] = depth * keeps;
      }
    }
  }

  /** Draws the cloth tight over the whole figure. */
  showAll() {
    this.#floors.fill(STAYING_DEPTH);
  }

  settle(/** @type {number} */ milliseconds) {
    const [depths, floors] = [this.#depths, this.#floors];
    const [fall, rise] = [milliseconds / FADE_MS, milliseconds / RISE_MS];
    for (let cell = 0; cell < depths.length; cell++) {
      const depth = depths[cell];
      const floor = floors[cell];
      if (depth > floor) depths[cell] = Math.max(floor, depth - fall);
      else if (depth < floor) depths[cell] = Math.min(floor, depth + rise);
    }
  }

  /** @returns {boolean} whether any of the cloth has moved */
  draw() {
    const [depths, { data }] = [this.#depths, this.#pixels];
    let moved = false;
    for (let cell = 0; cell < depths.length; cell++) {
      const opacity = 255 - ((depths[cell] * 255) | 0);
      if (data[cell * 4 + 3] === opacity) continue;
      data[cell * 4 + 3] = opacity;
      moved = true;
    }
    if (moved) this.#pen.putImageData(this.#pixels, 0, 0);
    return moved;
  }
}
