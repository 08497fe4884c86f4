// The pad by keyboard alone: arrows move a cursor, and Enter does what a finger would.

import { rounded } from "./plane.js";

/** @typedef {import("./plane.js").Point} Point */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string>} */
const ZOOMS = { "+": "in", "=": "in", "-": "out", 0: "fit" };
/** @type {Record<string, number>} */
const JUMPS = { n: 1, PageDown: 1, p: -1, PageUp: -1 };
/** @type {Record<string, Point>} */
const PANS = { a: [-1, 0], d: [1, 0], w: [0, -1], s: [0, 1] };

export class Keys {
  /** @type {Point | null} */
  #cursor = null;
  #pad;

  /** @param {import("./tool.js").Pad} pad @param {AbortSignal} signal */
  constructor(pad, signal) {
    this.#pad = pad;
    pad.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    pad.addEventListener("focus", () => pad.matches(":focus-visible") && this.#show(), { signal });
    pad.addEventListener("blur", () => pad.pointAt(null), { signal });
  }

  /** @returns {Point} */
  get cursor() {
    const { view } = this.#pad;
    return view.within(this.#cursor ?? view.middle);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    // Undo takes back an unfinished mark first. Otherwise it is the studio's.
    const isUndo = key === "z" && !event.shiftKey && !event.altKey;
    if (!(isShortcut ? isUndo && this.#pad.tool.takeBack() : this.#obey(key, event))) return;
    event.preventDefault();
    event.stopPropagation();
    if (isShortcut) this.#pad.paint();
    else this.#show();
  }

  /** @param {string} key @param {KeyboardEvent} event @returns {boolean} Whether it is ours. */
  #obey(key, { shiftKey, repeat }) {
    const pad = this.#pad;
    const { view, tool } = pad;
    if (key in ARROWS) {
      const step = view.side / (shiftKey ? 10 : 100);
      this.#moveTo(rounded(this.cursor.map((value, axis) => value + ARROWS[key][axis] * step)));
    } else if (key in PANS) view.pan(...PANS[key].map((way) => (way * view.side) / 10));
    else if (key in ZOOMS) pad.zoom(ZOOMS[key], this.cursor);
    else if (key in JUMPS) {
      const stop = tool.nextStop(this.cursor, JUMPS[key]);
      if (!stop) return false;
      this.#moveTo(stop.point, stop.number, stop.count);
    } else if (key === "Enter" || key === " ") {
      if (!repeat) tool.enter(this.cursor);
    } else if (key === "Delete" || key === "Backspace") tool.remove(this.cursor);
    else if (key === "Escape") pad.letGo();
    else return false;
    return true;
  }

  /** @param {Point} point @param {number} [number] @param {number} [count] */
  #moveTo(point, number, count) {
    const pad = this.#pad;
    this.#cursor = point;
    pad.view.bringIn(point);
    pad.tool.drag(point, false);
    const [x, y] = point.map((value) => Math.round(value * 10) / 10);
    pad.say(number ? "at-point" : "at", { x, y, number, count });
  }

  #show() {
    this.#pad.pointAt(this.cursor, true);
  }
}
