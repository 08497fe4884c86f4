// <feel-pouch>: cloth that rises in relief under a fingertip, a mouse or the arrow keys.
//
// data-rings is the hidden outline, and data-hands is 1 or 2. What was felt "fades" or "stays", as
// data-trail says. With "whole" all the figure shows, and with "grows" it does once it has been traced.
// Several on one page each have a data-number, so that their sounds don't cut each other short.
// It gains data-felt once an edge has been found, and has data-moving while the cloth moves.
// It sends `pouch-traced` when one has grown whole.

import { between, distance, Edge } from "./edge.js";
import { drawRelief, POUCH, pathOf, readRings } from "./relief.js";
import { bump, rub } from "./sounds.js";
import { tellNothing, tellShape, tellTouch } from "./telling.js";
import { tourOf } from "./tour.js";
import { Trail } from "./trail.js";

/** @typedef {import("./relief.js").Point} Point */
/** @typedef {{at: Point, drawnAt?: Point, touch?: import("./edge.js").Touch, number: number}} Finger */

// A fingertip's radius in the pouch's units, and the least in pixels that shows round a finger.
const FINGERTIPS = { 1: { units: 50, pixels: 40 }, 2: { units: 76, pixels: 54 } };
const EDGE_WIDTH = { units: 10, pixels: 9 };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Less than the edge is wide, so that a key never steps over it. */
const KEY_STEP = 14;
const KEY_START = { x: 0, y: 44 };
const [KEYS, TOUR] = ["keys", "tour"];
const MOST_PIXELS = 1100;
const UNTRACED_SHARE = 0.06;

/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) => Math.max(least, Math.min(most, value));

/** @param {string} className */
const layer = (className) => Object.assign(document.createElement("span"), { className });

class FeelPouch extends HTMLElement {
  /** @type {Map<number | string, Finger>} */
  #fingers = new Map();
  #resizes = new ResizeObserver(() => this.#fit());
  #cloth = layer("cloth");
  #tips = [layer("fingertip"), layer("fingertip")];
  #trail = new Trail(false);
  #figure = new Path2D();
  #edge = new Edge([]);
  /** @type {Point[]} */
  #untraced = [];
  /** @type {((now: number) => Point | undefined) | undefined} */
  #tour;
  #hands = 2;
  #pixelsAUnit = 0;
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
    this.#edge = new Edge(rings);
    this.#figure = pathOf(rings);
    this.#hands = this.dataset.hands === "1" ? 1 : 2;
    this.#trail = new Trail(this.dataset.trail !== "fades");
    this.#untraced = this.dataset.trail === "grows" ? this.#edge.marks : [];
    if (this.dataset.trail === "whole") this.showAll();
    this.prepend(this.#cloth, ...this.#tips);
    this.#pixelsAUnit = 0;
    this.#fit();
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    tellNothing();
  }

  /** Sends a fingertip round the edge, and then describes the shape to a screen reader. */
  feelForMe() {
    const [start, tour] = [performance.now(), tourOf(this.#edge)];
    this.#fingers.clear();
    this.#tour = (now) => tour(now - start);
    tellNothing();
    this.#wake();
  }

  /** @param {{units: number, pixels: number}} size */
  #inUnits({ units, pixels }) {
    return Math.max(units, pixels / this.#pixelsAUnit);
  }

  get #radius() {
    return this.#inUnits(FINGERTIPS[this.#hands]);
  }

  #fit() {
    const pixelsAUnit = this.clientWidth / POUCH.width;
    if (!pixelsAUnit || pixelsAUnit === this.#pixelsAUnit) return;
    this.#pixelsAUnit = pixelsAUnit;
    const scale = Math.min(pixelsAUnit * devicePixelRatio, MOST_PIXELS / POUCH.width);
    this.#cloth.replaceChildren(drawRelief(this.#figure, scale), this.#trail.canvas);
    this.style.setProperty("--fingertip", `${this.#radius * pixelsAUnit}px`);
    this.#wake();
  }

  showAll() {
    this.#trail.showAll();
    this.toggleAttribute("data-felt", true);
    this.#wake();
  }

  /** @param {PointerEvent} event */
  #point(event) {
    // A mouse that only passes by leaves the tour alone.
    if (this.#tour && !event.buttons) return;
    this.#tour = undefined;
    for (const id of [KEYS, TOUR]) this.#lift(id);
    const box = this.getBoundingClientRect();
    this.#place(event.pointerId, {
      x: POUCH.left + ((event.clientX - box.left) / box.width) * POUCH.width,
      y: POUCH.top + ((event.clientY - box.top) / box.height) * POUCH.height,
    });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const arrow = ARROWS[event.key];
    if (!arrow && !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    if (!arrow) return this.feelForMe();
    this.#tour = undefined;
    // A mouse that rests on the pouch must not use up the only hand.
    for (const id of this.#fingers.keys()) if (id !== KEYS) this.#lift(id);
    const from = this.#fingers.get(KEYS)?.at ?? KEY_START;
    const to = {
      x: within(from.x + arrow[0] * KEY_STEP, -220, 220),
      y: within(from.y + arrow[1] * KEY_STEP, -115, 195),
    };
    this.#place(KEYS, to);
    tellTouch(this.#edge.touch(to, this.#inUnits(EDGE_WIDTH)));
  }

  /**
   * A screen may report a finger far more often than it draws, so the work waits for the frame.
   * @type {(id: number | string, at: Point) => void}
   */
  #place(id, at) {
    const finger = this.#fingers.get(id);
    if (finger) {
      finger.at = at;
    } else if (this.#fingers.size < this.#hands) {
      const [other] = this.#fingers.values();
      this.#fingers.set(id, { at, number: other?.number === 0 ? 1 : 0 });
    }
    this.#wake();
  }

  /** @param {number | string} id */
  #lift(id) {
    const finger = this.#fingers.get(id);
    if (!finger) return;
    // A quick tap is over before the frame comes.
    this.#feel(finger);
    this.#fingers.delete(id);
    this.#wake();
  }

  #wake() {
    if (this.#frame || !this.#pixelsAUnit) return;
    this.#drawnAt = performance.now();
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    const now = performance.now();
    this.#trail.settle(Math.max(now - this.#drawnAt, 8));
    this.#drawnAt = now;
    if (this.#tour) this.#lead(this.#tour(now));
    const fingers = [...this.#fingers.values()];
    for (const finger of fingers) this.#feel(finger);
    for (const [number, tip] of this.#tips.entries()) {
      const finger = fingers.find((each) => each.number === number);
      this.#showTip(tip, finger);
    }
    const goesOn = this.#trail.draw() || this.#tour;
    this.toggleAttribute("data-moving", Boolean(goesOn));
    this.#frame = goesOn ? requestAnimationFrame(() => this.#draw()) : 0;
  }

  /** @param {Point | undefined} at */
  #lead(at) {
    if (at) return this.#place(TOUR, at);
    this.#tour = undefined;
    this.#lift(TOUR);
    tellShape(this.#edge);
  }

  /** @param {Finger} finger */
  #feel(finger) {
    const [radius, { at, drawnAt = at }] = [this.#radius, finger];
    const steps = Math.ceil(distance(drawnAt, at) / (radius / 4)) || 1;
    for (let step = 1; step <= steps; step++) {
      const point = between(drawnAt, at, step / steps);
      this.#trail.press(point, radius);
      this.#trace(point);
    }
    if (finger.drawnAt === at) return;
    const touch = this.#edge.touch(at, this.#inUnits(EDGE_WIDTH));
    rub(2 * Number(this.dataset.number ?? 0) + finger.number, at, touch);
    bump(finger.touch, touch);
    const hasCrossed = finger.touch && finger.touch.inside !== touch.inside;
    if (hasCrossed || distance(touch.mark, at) < radius) this.toggleAttribute("data-felt", true);
    Object.assign(finger, { drawnAt: at, touch });
  }

  /** @param {Point} at */
  #trace(at) {
    if (this.#untraced.length === 0) return;
    const reach = this.#radius * 0.75;
    this.#untraced = this.#untraced.filter((mark) => distance(mark, at) > reach);
    if (this.#untraced.length > this.#edge.marks.length * UNTRACED_SHARE) return;
    this.#untraced = [];
    this.showAll();
    this.dispatchEvent(new Event("pouch-traced", { bubbles: true }));
  }

  /** @type {(tip: HTMLElement, finger: Finger | undefined) => void} */
  #showTip({ style }, finger) {
    style.opacity = finger ? "1" : "0";
    if (!finger) return;
    const [x, y] = [finger.at.x - POUCH.left, finger.at.y - POUCH.top];
    style.transform = `translate(${x * this.#pixelsAUnit}px, ${y * this.#pixelsAUnit}px)`;
  }
}

customElements.define("feel-pouch", FeelPouch);
