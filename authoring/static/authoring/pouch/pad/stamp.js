// Ready shapes, letters and the punch: a tap places one, and a drag gives it its size.

import { boxOf, distance } from "./plane.js";
import { Tool } from "./tool.js";

/** @typedef {import("./plane.js").Point} Point */
/** @typedef {import("./plane.js").Box} Box */

/**
 * @typedef {object} Die What is stamped.
 * @property {Record<string, string>} fields
 * @property {number} aspect
 * @property {boolean} [stretches]
 * @property {boolean} [isPunch] It is small, and grows from its middle.
 * @property {string} [path]
 * @property {string} [letters]
 */

export class Stamp extends Tool {
  /** @type {{from: Point, to: Point} | null} */
  #span = null;
  #die;

  /** @param {import("./tool.js").Pad} pad @param {() => Die} die */
  constructor(pad, die) {
    super(pad);
    this.#die = die;
  }

  /** @param {Point} point */
  press(point) {
    this.#span = { from: point, to: point };
  }

  /** @param {Point} point @param {boolean} isStill */
  drag(point, isStill) {
    if (this.#span && !isStill) this.#span.to = point;
  }

  release() {
    if (!this.#span) return;
    const { left, top, width, height } = this.#box(this.#span);
    const { edits, axis, effect } = this.pad;
    this.#span = null;
    const box = JSON.stringify([left, top, width, height]);
    const [right, bottom] = [left + width, top + height];
    /** @type {Point[]} */
    const frame = [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ];
    const fields = { do: "stamp", effect, box, mirror: String(axis ?? ""), ...this.#die().fields };
    edits.send(fields, { areas: [frame] });
  }

  drop() {
    this.#span = null;
  }

  /** @param {Point} cursor */
  enter(cursor) {
    if (this.#span) return this.release();
    this.press(cursor);
    this.pad.say("sizing");
  }

  takeBack() {
    const wasSizing = this.#span !== null;
    this.drop();
    return wasSizing;
  }

  /** @param {Point | null} pointer */
  scene(pointer) {
    const span = this.#span ?? (pointer && { from: pointer, to: pointer });
    const { path, letters } = this.#die();
    return span ? { stamp: { box: this.#box(span), path, letters } } : {};
  }

  /** @param {{from: Point, to: Point}} span @returns {Box} */
  #box({ from, to }) {
    const { aspect, stretches, isPunch } = this.#die();
    const { view, isBlank } = this.pad;
    const reach = distance(from, to);
    if (isPunch) return around(from, reach ? 2 * reach : view.side * 0.08, 1);
    if (!reach && !isBlank) return around(from, view.side * 0.25, aspect);
    if (!reach) return around(view.within(from, view.side * 0.32), view.side * 0.6, aspect);
    const box = boxOf([from, to]);
    if (stretches && Math.min(box.width, box.height) > 4 * view.pixel) return box;
    // Its own proportions, from the corner at which she began, or along a level or upright drag.
    const width = Math.max(box.width, box.height * aspect);
    const [x, y] = [width, width / aspect].map(
      (length, axis) => from[axis] + (Math.sign(to[axis] - from[axis]) * length) / 2,
    );
    return around([x, y], Math.max(width, width / aspect), aspect);
  }
}

/** @param {Point} middle @param {number} longest @param {number} aspect @returns {Box} */
function around([x, y], longest, aspect) {
  const [width, height] = [longest * Math.min(1, aspect), longest / Math.max(1, aspect)];
  return { left: x - width / 2, top: y - height / 2, width, height };
}
