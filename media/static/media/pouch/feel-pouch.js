// <feel-pouch>: cloth that rises in relief under a fingertip, a mouse or the arrow keys.
//
// data-rings is the hidden outline. data-hands is 1 or 2, and data-trail is "stays" or "fades".
// It gains data-felt once an edge has been found.

import { drawRelief, POUCH, pathOf, readRings } from "./relief.js";
import { bump, rub } from "./sounds.js";
import { Trail } from "./trail.js";

/** @typedef {import("./relief.js").Point} Point */

// A fingertip's radius in the pouch's units, and the least in pixels that shows round a finger.
const FINGERTIPS = { 1: { units: 50, pixels: 40 }, 2: { units: 76, pixels: 54 } };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEY_STEP = 14;
const KEY_START = { x: 0, y: 44 };
const KEYS = "keys";
const EDGE_REACH = 26;
const MOST_PIXELS = 1100;

/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) => Math.max(least, Math.min(most, value));

class FeelPouch extends HTMLElement {
  /** @type {Map<number | string, Point & {inside: boolean}>} */
  #fingers = new Map();
  #resizes = new ResizeObserver(() => this.#fit());
  #canvas = document.createElement("canvas");
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  #trail = new Trail(false);
  #figure = new Path2D();
  /** @type {Point[]} */
  #edge = [];
  /** @type {HTMLCanvasElement | undefined} */
  #relief;
  #hands = 2;
  #radius = 0;
  #frame = 0;
  #drawnAt = 0;

  constructor() {
    super();
    this.addEventListener("pointerdown", (event) => this.#point(event));
    this.addEventListener("pointermove", (event) => this.#point(event));
    this.addEventListener("pointerleave", (event) => this.#lift(event.pointerId));
    this.addEventListener("pointercancel", (event) => this.#lift(event.pointerId));
    this.addEventListener("keydown", (event) => this.#key(event));
    this.addEventListener("blur", () => this.#lift(KEYS));
    // A finger that rests on the cloth would otherwise open a menu.
    this.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  connectedCallback() {
    const rings = readRings(this.dataset.rings ?? "");
    this.#edge = rings.flat();
    this.#figure = pathOf(rings);
    this.#hands = this.dataset.hands === "1" ? 1 : 2;
    this.#trail = new Trail(this.dataset.trail === "stays");
    this.prepend(this.#canvas);
    this.#fit();
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  #fit() {
    const width = Math.round(Math.min(this.clientWidth * devicePixelRatio, MOST_PIXELS));
    if (!width || (this.#relief && width === this.#canvas.width)) return;
    const fingertip = FINGERTIPS[this.#hands];
    this.#radius = Math.max(fingertip.units, (fingertip.pixels * POUCH.width) / this.clientWidth);
    this.#relief = drawRelief(this.#figure, width / POUCH.width);
    this.#canvas.width = width;
    this.#canvas.height = this.#relief.height;
    this.#wake();
  }

  /** @param {PointerEvent} event */
  #point(event) {
    this.#lift(KEYS);
    const box = this.getBoundingClientRect();
    this.#move(event.pointerId, {
      x: POUCH.left + ((event.clientX - box.left) / box.width) * POUCH.width,
      y: POUCH.top + ((event.clientY - box.top) / box.height) * POUCH.height,
    });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    // A mouse that rests on the pouch must not use up the only hand.
    for (const id of this.#fingers.keys()) if (id !== KEYS) this.#lift(id);
    const from = this.#fingers.get(KEYS) ?? KEY_START;
    this.#move(KEYS, {
      x: within(from.x + arrow[0] * KEY_STEP, -220, 220),
      y: within(from.y + arrow[1] * KEY_STEP, -115, 195),
    });
  }

  /** @type {(id: number | string, to: Point) => void} */
  #move(id, to) {
    const before = this.#fingers.get(id);
    if (!before && this.#fingers.size >= this.#hands) return;
    const from = before ?? to;
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / (this.#radius / 4));
    for (let step = 1; step < steps; step++) {
      const x = from.x + ((to.x - from.x) * step) / steps;
      this.#trail.press({ x, y: from.y + ((to.y - from.y) * step) / steps }, this.#radius);
    }
    this.#trail.press(to, this.#radius);

    const inside = this.#pen.isPointInPath(this.#figure, to.x, to.y, "evenodd");
    const toEdge = Math.min(...this.#edge.map(({ x, y }) => Math.hypot(x - to.x, y - to.y)));
    this.#fingers.set(id, { ...to, inside });
    rub(Math.max(0, 1 - toEdge / EDGE_REACH), (POUCH.top + POUCH.height - to.y) / POUCH.height);
    if (before && before.inside !== inside) bump(inside);
    if (toEdge < this.#radius) this.toggleAttribute("data-felt", true);
    this.#wake();
  }

  /** @param {number | string} id */
  #lift(id) {
    if (this.#fingers.delete(id)) this.#wake();
  }

  #wake() {
    if (this.#frame) return;
    this.#drawnAt = performance.now();
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    const now = performance.now();
    const moving = this.#trail.springBack(now - this.#drawnAt);
    this.#drawnAt = now;
    for (const finger of this.#fingers.values()) this.#trail.press(finger, this.#radius);
    this.#frame = moving ? requestAnimationFrame(() => this.#draw()) : 0;
    if (!this.#relief) return;

    const pen = this.#pen;
    const { width, height } = this.#canvas;
    pen.save();
    pen.clearRect(0, 0, width, height);
    pen.drawImage(this.#trail.mask(), 0, 0, width, height);
    pen.globalCompositeOperation = "source-in";
    pen.drawImage(this.#relief, 0, 0);
    pen.globalCompositeOperation = "source-over";
    pen.scale(width / POUCH.width, width / POUCH.width);
    pen.translate(-POUCH.left, -POUCH.top);
    Object.assign(pen, { strokeStyle: "#fffc", lineWidth: 3, lineCap: "round" });
    pen.setLineDash([0.1, 11]);
    for (const { x, y } of this.#fingers.values()) {
      pen.beginPath();
      pen.arc(x, y, this.#radius, 0, 2 * Math.PI);
      pen.stroke();
    }
    pen.restore();
  }
}

customElements.define("feel-pouch", FeelPouch);
