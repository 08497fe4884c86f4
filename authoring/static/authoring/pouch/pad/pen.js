// Freehand. The server closes and smooths what is drawn.

import { distance, reflected } from "./plane.js";
import { Tool } from "./tool.js";

/** @typedef {import("./plane.js").Point} Point */

export class Pen extends Tool {
  /** @type {Point[]} */
  #stroke = [];

  /** @param {Point} point */
  press(point) {
    this.#stroke = [point];
  }

  /** @param {Point} point */
  drag(point) {
    const last = this.#stroke.at(-1);
    if (last && distance(last, point) > this.pad.view.side / 250) this.#stroke.push(point);
  }

  /** @param {boolean} isTap */
  release(isTap) {
    const [stroke, { edits, axis, effect }] = [this.#stroke, this.pad];
    this.#stroke = [];
    if (isTap || stroke.length < 2) return;
    edits.sendStrokes(axis === null ? [stroke] : [stroke, reflected(stroke, axis)], effect);
  }

  drop() {
    this.#stroke = [];
  }

  leave() {
    this.release(false);
  }

  /** @param {Point} cursor */
  enter(cursor) {
    this.pad.say(this.#stroke.length ? "pen-up" : "pen-down");
    if (this.#stroke.length) this.release(false);
    else this.press(cursor);
  }

  takeBack() {
    const wasDrawing = this.#stroke.length > 0;
    this.drop();
    return wasDrawing;
  }

  scene() {
    return { ink: this.#stroke };
  }
}
