// <drawing-pad>: gathers marks in millimetres. The server makes them into the outline it shows.

import { Controls } from "./pad/controls.js";
import { Corners } from "./pad/corners.js";
import { Edits } from "./pad/edits.js";
import { Keys } from "./pad/keys.js";
import { Pen } from "./pad/pen.js";
import { paint } from "./pad/picture.js";
import { boxOf, middleOf, rounded } from "./pad/plane.js";
import { Pointers } from "./pad/pointers.js";
import { Points } from "./pad/points.js";
import { Stamp } from "./pad/stamp.js";
import { View } from "./pad/view.js";

/** @typedef {import("./pad/plane.js").Point} Point */
/** @typedef {import("./pad/tool.js").Tool} Tool */

const ZOOM_STEP = 1.5;

export class DrawingPad extends HTMLElement {
  /** @type {View} */ view;
  /** @type {Edits} */ edits;
  /** @type {Tool} */ tool;
  /** @type {Controls} */ #controls;
  /** @type {Record<string, Tool>} */ #tools;
  #axis = 0;
  /** @type {{point: Point | null, isCursor: boolean}} */
  #pointer = { point: null, isCursor: false };
  #backdropText = "";
  #listening = new AbortController();
  #resizing = new ResizeObserver(() => this.paint());

  connectedCallback() {
    if (!this.view) this.#setUp();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const { frame } = this.#controls;
    new Pointers(this, signal);
    new Keys(this, signal);
    frame.addEventListener("change", (event) => this.#onChoice(event), { signal });
    frame.addEventListener("click", (event) => this.#onButton(event), { signal });
    document.addEventListener("click", (event) => this.#onClick(event), { signal, capture: true });
    document.addEventListener("studio:asked", (event) => this.#onAsked(event), { signal });
    document.addEventListener("studio:answered", (event) => this.#onAnswered(event), { signal });
    this.#resizing.observe(this);
  }

  disconnectedCallback() {
    this.#listening.abort();
    this.#resizing.disconnect();
  }

  #setUp() {
    const controls = new Controls(/** @type {HTMLElement} */ (this.closest(".drawing")));
    this.#controls = controls;
    this.view = new View(/** @type {SVGSVGElement} */ (this.querySelector("svg")));
    this.edits = new Edits(this);
    this.#tools = {
      pen: new Pen(this),
      corners: new Corners(this),
      shapes: new Stamp(this, () => controls.shape()),
      letters: new Stamp(this, () => controls.letters()),
      punch: new Stamp(this, () => controls.punch()),
      points: new Points(this),
    };
    this.tool = this.#tools[controls.choice("tool")?.value ?? "pen"];
    this.#showBackdrop();
    this.#startOver();
  }

  /** Where the mirror stands, if it is on. Points are moved without it. */
  get axis() {
    return this.#controls.choice("mirror") && this.tool !== this.#tools.points ? this.#axis : null;
  }

  get effect() {
    return this.isBlank ? "add" : (this.#controls.choice("effect")?.value ?? "add");
  }

  get isBlank() {
    return !this.edits.rings.length && !this.edits.unsavedPath;
  }

  /** @param {Point | null} point @param {boolean} isCursor */
  pointAt(point, isCursor = false) {
    this.#pointer = { point, isCursor };
    this.paint();
  }

  paint() {
    const { point, isCursor } = this.#pointer;
    const scene = this.tool.scene(point);
    paint(this, scene, isCursor ? point : null);
    this.#controls.offer("close", Boolean(scene.chosen));
    this.#controls.offer("take-back", Boolean(scene.handles?.length));
    this.#controls.offer("delete", Boolean(scene.chosen));
  }

  /** @param {string} name @param {Record<string, number | undefined>} values */
  say(name, values = {}) {
    this.#controls.say(name, values);
  }

  /** @param {string} way "in", "out" or "fit". @param {Point} [about] */
  zoom(way, about) {
    if (way === "fit") this.#fit();
    else this.view.zoom(way === "in" ? ZOOM_STEP : 1 / ZOOM_STEP, about);
    this.say("zoomed", { width: Math.round(this.view.side) });
  }

  letGo() {
    this.tool.cancel();
    this.edits.forgetLooseInk();
    this.say("let-go");
  }

  #fit() {
    const [outer] = this.edits.rings;
    if (outer) this.view.fit(boxOf(outer), 1.3);
    else this.view.fit(this.#backdropText ? JSON.parse(this.#backdropText) : null, 1);
  }

  #startOver() {
    this.#fit();
    this.#placeMirror();
    this.paint();
  }

  #placeMirror() {
    const [outer] = this.edits.rings;
    [this.#axis] = outer ? rounded(middleOf(boxOf(outer))) : this.view.middle;
  }

  /** @returns {boolean} Whether it is another than before, or lies elsewhere. */
  #showBackdrop() {
    const { backdrop = "", backdropUrl = "" } = this.dataset;
    if (backdrop === this.#backdropText) return false;
    this.#backdropText = backdrop;
    const { left: x = 0, top: y = 0, width = 0, height = 0 } = JSON.parse(backdrop || "{}");
    const image = /** @type {Element} */ (this.querySelector("image"));
    for (const [name, value] of Object.entries({ x, y, width, height })) {
      image.setAttribute(name, String(value));
    }
    if (backdrop) image.setAttribute("href", backdropUrl);
    return true;
  }

  /** @param {Event} event */
  #onChoice(event) {
    const { name, value } = /** @type {HTMLInputElement} */ (event.target);
    if (name === "pad-tool") {
      this.tool.leave();
      this.tool = this.#tools[value];
    }
    if (name === "pad-mirror") this.#placeMirror();
    if (name === "pad-tool" || name === "pad-effect") this.edits.forgetLooseInk();
    this.paint();
  }

  /** @param {Event} event */
  #onButton(event) {
    const button = /** @type {Element} */ (event.target).closest("[data-pad]");
    const action = button?.getAttribute("data-pad");
    if (!action || button?.getAttribute("aria-disabled") === "true") return;
    if (action === "close") this.tool.leave();
    else if (action === "take-back" || action === "delete") this.tool.remove();
    else this.zoom(action);
    this.paint();
  }

  /** Corners that she has placed are finished before she goes elsewhere. @param {Event} event */
  #onClick(event) {
    const control = /** @type {Element} */ (event.target).closest("a[href], [data-do]");
    if (!control) return;
    if (control.matches("[data-do=wipe]")) this.tool.cancel();
    else this.tool.leave();
    this.paint();
  }

  /** @param {Event} event */
  #onAsked(event) {
    if (!this.edits.asked(/** @type {CustomEvent} */ (event).detail)) return this.paint();
    this.#controls.choose("effect", "add");
    if (this.tool === this.#tools.points || this.tool === this.#tools.punch) {
      this.#controls.choose("tool", "pen");
      this.tool = this.#tools.pen;
    }
    this.#startOver();
  }

  /** @param {Event} event */
  #onAnswered(event) {
    const answer = /** @type {CustomEvent} */ (event).detail;
    const outcome = this.edits.answered(answer);
    const [outer] = this.edits.rings;
    const box = outer && boxOf(outer);
    const hasNewBackdrop = this.#showBackdrop();
    if (hasNewBackdrop || outcome === "replaced") {
      // Undo leaves her close-up alone, unless it changed the scale of everything.
      const { side, isHers } = this.view;
      const isInSight = !box || (this.view.holds(box) && box.width + box.height > side / 3);
      const stays = ["undo", "redo"].includes(answer.do) && (isHers || isInSight);
      if (hasNewBackdrop || !stays) this.#startOver();
    }
    if (box && outcome !== "same") {
      const [width, height] = [box.width, box.height].map(Math.round);
      this.say("outline", { width, height, holes: this.edits.rings.length - 1 });
    }
    this.paint();
    // The studio says whether anything still waits only after it has told of the answer.
    queueMicrotask(() => {
      if (this.closest("pack-studio")?.getAttribute("data-state") !== "saved") return;
      this.edits.settle();
      this.paint();
    });
  }
}

customElements.define("drawing-pad", DrawingPad);
