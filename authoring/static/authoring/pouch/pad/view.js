// The square of the card that the pad shows, in millimetres.

import { middleOf, rounded } from "./plane.js";

/** @typedef {import("./plane.js").Point} Point */
/** @typedef {import("./plane.js").Box} Box */

const BLANK_CARD = { left: 0, top: 0, width: 100, height: 100 };
const NARROWEST = 3;
const FARTHEST = 8000;

export class View {
  left = 0;
  top = 0;
  side = 100;
  /** She has zoomed or panned since it was last fitted. */
  isHers = false;
  #svg;

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.#svg = svg;
  }

  /** How many millimetres a pixel is. */
  get pixel() {
    return this.side / (this.#svg.clientWidth || 1);
  }

  /** @returns {Point} */
  get middle() {
    return rounded([this.left + this.side / 2, this.top + this.side / 2]);
  }

  /** A hand that slips off the pad goes on along its rim. @param {Point} onScreen */
  pointAt([x, y]) {
    const { left, top } = this.#svg.getBoundingClientRect();
    return this.within([this.left + (x - left) * this.pixel, this.top + (y - top) * this.pixel]);
  }

  /** @param {Point} point @returns {Point} */
  within([x, y], margin = 0) {
    /** @type {(value: number, start: number) => number} */
    const kept = (value, start) =>
      Math.min(start + this.side - margin, Math.max(start + margin, value));
    return rounded([kept(x, this.left), kept(y, this.top)]);
  }

  /** @param {Box} box */
  holds({ left, top, width, height }) {
    const [x, y] = [left - this.left, top - this.top];
    return Math.min(x, y, this.side - x - width, this.side - y - height) >= 0;
  }

  /** @param {Box | null} box @param {number} room How much larger than the box the view is. */
  fit(box, room) {
    const { width, height } = box ?? BLANK_CARD;
    this.#centre(middleOf(box ?? BLANK_CARD), Math.max(width, height) * (box ? room : 1));
    this.isHers = false;
  }

  /** @param {number} factor @param {Point} about The point that stays where it is. */
  zoom(factor, [x, y] = this.middle) {
    const side = Math.min(FARTHEST, Math.max(NARROWEST, this.side / factor));
    const [[middleX, middleY], share] = [this.middle, side / this.side];
    this.#centre([x + (middleX - x) * share, y + (middleY - y) * share], side);
  }

  /** @param {number} across @param {number} down */
  pan(across, down) {
    this.#centre([this.left + this.side / 2 + across, this.top + this.side / 2 + down], this.side);
  }

  /** Pans just far enough. @param {Point} point */
  bringIn(point) {
    const [x, y] = this.within(point, this.side / 25);
    if (Math.hypot(point[0] - x, point[1] - y) > 0.01) this.pan(point[0] - x, point[1] - y);
  }

  /** @param {Point} middle @param {number} side */
  #centre(middle, side) {
    this.side = Math.max(NARROWEST, side);
    [this.left, this.top] = middle.map(
      (value) => Math.min(FARTHEST, Math.max(-FARTHEST, value)) - this.side / 2,
    );
    this.isHers = true;
  }
}
