// Where the cloth has been pressed, and how far it has sprung back.

import { POUCH } from "./relief.js";

const CELL = 4;
const COLUMNS = POUCH.width / CELL;
const ROWS = POUCH.height / CELL;
const FADE_MS = 1500;
const STAYING_DEPTH = 0.8;

export class Trail {
  #depths = new Float32Array(COLUMNS * ROWS);
  #pixels = new ImageData(COLUMNS, ROWS);
  #mask = Object.assign(document.createElement("canvas"), { width: COLUMNS, height: ROWS });
  #floors = new Float32Array(COLUMNS * ROWS);
  #keeps;

  /** @param {boolean} stays */
  constructor(stays) {
    this.#keeps = stays ? STAYING_DEPTH : 0;
  }

  /** Presses fully in the middle, and less and less toward the fingertip's rim. */
  press(/** @type {import("./relief.js").Point} */ at, /** @type {number} */ radius) {
    const x = (at.x - POUCH.left) / CELL - 0.5;
    const y = (at.y - POUCH.top) / CELL - 0.5;
    const reach = radius / CELL;
    const lastRow = Math.min(ROWS - 1, y + reach);
    const lastColumn = Math.min(COLUMNS - 1, x + reach);
    for (let row = Math.max(0, Math.ceil(y - reach)); row <= lastRow; row++) {
      for (let column = Math.max(0, Math.ceil(x - reach)); column <= lastColumn; column++) {
        const inward = Math.min(1, (1 - Math.hypot(column - x, row - y) / reach) / 0.35);
        if (inward <= 0) continue;
        const depth = inward * inward * (3 - 2 * inward);
        const cell = row * COLUMNS + column;
        this.#depths[cell] = Math.max(this.#depths[cell], depth);
        this.#floors[cell] = Math.max(this.#floors[cell], depth * this.#keeps);
      }
    }
  }

  /** @returns {boolean} whether any of the cloth is still moving */
  springBack(/** @type {number} */ milliseconds) {
    let moving = false;
    for (let cell = 0; cell < this.#depths.length; cell++) {
      if (this.#depths[cell] > this.#floors[cell]) {
        this.#depths[cell] = Math.max(
          this.#floors[cell],
          this.#depths[cell] - milliseconds / FADE_MS,
        );
        moving = true;
      }
    }
    return moving;
  }

  /** A small picture that is opaque where the cloth is pressed. */
  mask() {
    for (let cell = 0; cell < this.#depths.length; cell++) {
      this.#pixels.data[cell * 4 + 3] = this.#depths[cell] * 255;
    }
    this.#mask.getContext("2d")?.putImageData(this.#pixels, 0, 0);
    return this.#mask;
  }
}
