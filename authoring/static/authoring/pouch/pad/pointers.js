// Sorts out mouse, fingers, pen and palm: what draws, what zooms and pans, and what is ignored.

import { distance } from "./plane.js";

/** @typedef {import("./plane.js").Point} Point */

const TAP_PIXELS = 6;
/** A stroke this long is meant, so a second finger doesn't turn it into a pinch. */
const STROKE_PIXELS = 48;
/** Milliseconds for which touches are a palm: after the pen left, and after it last stirred. */
const PEN_GONE = 500;
const PEN_STILL = 3000;

export class Pointers {
  /** @type {{id: number, type: string, start: Point, reach: number} | null} */
  #drawing = null;
  /** Where on the screen the pointers are that may move the view. @type {Map<number, Point>} */
  #holding = new Map();
  #penUntil = 0;
  #scrolledAt = -Infinity;
  #pad;

  /** @param {import("./tool.js").Pad} pad @param {AbortSignal} signal */
  constructor(pad, signal) {
    this.#pad = pad;
    const options = { signal };
    for (const name of ["pointerdown", "pointermove", "pointerup", "pointerleave"]) {
      pad.addEventListener(name, (event) => this.#watchPen(event), options);
    }
    pad.addEventListener("pointerdown", (event) => this.#onDown(event), options);
    pad.addEventListener("pointermove", (event) => this.#onMove(event), options);
    pad.addEventListener("pointerup", (event) => this.#onUp(event), options);
    pad.addEventListener("pointercancel", (event) => this.#onUp(event), options);
    pad.addEventListener("pointerleave", () => pad.pointAt(null), options);
    pad.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    pad.addEventListener("wheel", (event) => this.#onWheel(event), { signal, passive: false });
    addEventListener("scroll", (event) => (this.#scrolledAt = event.timeStamp), options);
  }

  /** @param {Event} event */
  #watchPen(event) {
    if (/** @type {PointerEvent} */ (event).pointerType !== "pen") return;
    this.#penUntil = event.timeStamp + (event.type === "pointerleave" ? PEN_GONE : PEN_STILL);
    this.#holding.clear();
    if (this.#drawing?.type === "touch") this.#drop();
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    const { pointerId: id, pointerType: type, button } = event;
    const pad = this.#pad;
    const isPalm = this.#drawing?.type === "pen" || event.timeStamp < this.#penUntil;
    if (type === "touch" && isPalm) return;
    if (this.#drawing && (type !== "touch" || this.#drawing.reach > STROKE_PIXELS)) return;
    pad.setPointerCapture(id);
    if (button === 1) event.preventDefault();
    if (type === "touch" || button !== 0) this.#holding.set(id, onScreen(event));
    if (button !== 0) return;
    if (this.#holding.size > 1) return this.#drop();
    pad.focus({ preventScroll: true });
    const point = pad.view.pointAt(onScreen(event));
    this.#drawing = { id, type, start: onScreen(event), reach: 0 };
    pad.tool.press(point);
    pad.pointAt(point);
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const [pad, drawing] = [this.#pad, this.#drawing];
    if (drawing?.id === event.pointerId) {
      if (drawing.type === "touch") this.#holding.set(drawing.id, onScreen(event));
      for (const step of [...(event.getCoalescedEvents?.() ?? []), event]) {
        drawing.reach = Math.max(drawing.reach, distance(drawing.start, onScreen(step)));
        pad.tool.drag(pad.view.pointAt(onScreen(step)), drawing.reach < TAP_PIXELS);
      }
    } else if (this.#holding.has(event.pointerId)) return this.#moveView(event);
    else if (drawing || event.pointerType === "touch") return;
    pad.pointAt(pad.view.pointAt(onScreen(event)));
  }

  /** @param {PointerEvent} event */
  #onUp(event) {
    const [pad, drawing] = [this.#pad, this.#drawing];
    this.#holding.delete(event.pointerId);
    if (drawing?.id !== event.pointerId) return;
    if (event.type === "pointercancel") return this.#drop();
    this.#drawing = null;
    pad.tool.release(drawing.reach < TAP_PIXELS);
    pad.pointAt(null);
  }

  #drop() {
    if (this.#drawing) this.#pad.tool.drop();
    this.#drawing = null;
    this.#pad.pointAt(null);
  }

  /** What lies between the fingers stays between them. @param {PointerEvent} event */
  #moveView(event) {
    const { view } = this.#pad;
    const before = grip(this.#holding);
    this.#holding.set(event.pointerId, onScreen(event));
    const { middle, spread } = grip(this.#holding);
    view.pan(...[0, 1].map((axis) => (before.middle[axis] - middle[axis]) * view.pixel));
    if (spread && before.spread) view.zoom(spread / before.spread, view.pointAt(middle));
    this.#pad.paint();
  }

  /** @param {WheelEvent} event */
  #onWheel(event) {
    // The pad slid under the pointer while she was scrolling the page.
    if (event.timeStamp - this.#scrolledAt < 400 && !event.ctrlKey) return;
    event.preventDefault();
    const { view } = this.#pad;
    const [across, down] = [event.deltaX, event.deltaY].map((d) => d * (event.deltaMode ? 30 : 1));
    // A touchpad's pinch comes as small turns of the wheel with Ctrl.
    const turn = Math.max(-0.4, Math.min(0.4, down / (event.ctrlKey ? 100 : 500)));
    if (Math.abs(across) > Math.abs(down)) view.pan(across * view.pixel, 0);
    else view.zoom(Math.exp(-turn), view.pointAt(onScreen(event)));
    this.#pad.paint();
  }
}

/** @param {MouseEvent} event @returns {Point} */
const onScreen = (event) => [event.clientX, event.clientY];

/** @param {Map<number, Point>} holding @returns {{middle: Point, spread: number}} */
function grip(holding) {
  const [one, other = one] = holding.values();
  const spread = distance(one, other);
  return { middle: [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2], spread };
}
