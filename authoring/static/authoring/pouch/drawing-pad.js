// <drawing-pad>: gathers strokes in millimetres. The server cleans them into the outline it shows.

/** @typedef {[number, number][]} Stroke */

const CARD_MILLIMETRES = 100;

/** @param {Stroke[]} strokes */
const pathOf = (strokes) => strokes.map((stroke) => `M${stroke.join(" ")}`).join("");

class DrawingPad extends HTMLElement {
  /** The rings that were on the card before these strokes. @type {Stroke[]} */
  #base = [];
  /** Kept as drawn, because a later stroke may change what the earlier ones mean. @type {Stroke[]} */
  #strokes = [];
  /** @type {{pointer: number, points: Stroke} | null} */
  #current = null;
  #frame = { left: 0, top: 0, side: CARD_MILLIMETRES };
  #outline = "";
  /** The outline is rubbed out here, and the server has yet to say so. */
  #isWiped = false;
  #listening = new AbortController();

  connectedCallback() {
    this.#listening = new AbortController();
    const options = { signal: this.#listening.signal };
    this.addEventListener("pointerdown", (event) => this.#begin(event), options);
    this.addEventListener("pointermove", (event) => this.#extend(event), options);
    this.addEventListener("pointerup", (event) => this.#finish(event), options);
    this.addEventListener("pointercancel", (event) => this.#cancel(event), options);
    this.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    document.addEventListener("studio:asked", (event) => this.#onAsked(event), options);
    document.addEventListener("studio:answered", (event) => this.#onAnswered(event), options);
    this.#outline = this.dataset.outline ?? "";
    this.#startFrom(this.#rings());
  }

  disconnectedCallback() {
    this.#listening.abort();
  }

  /** The card is blank at once, so that she can draw again without waiting. @param {Event} event */
  #onAsked(event) {
    const asked = /** @type {CustomEvent} */ (event).detail;
    if (asked.do !== "wipe" || asked.figure !== this.dataset.figure) return;
    this.#isWiped = true;
    this.#startFrom([]);
  }

  /** @param {Event} event */
  #onAnswered(event) {
    const answered = /** @type {CustomEvent} */ (event).detail;
    // In a clash the outline is the other tab's, and her strokes wait for her choice.
    if (answered.status === 409) return;
    const hasChanged = this.#outline !== this.dataset.outline;
    const isOwnWork = ["draw", "wipe"].includes(answered.do);
    this.#outline = this.dataset.outline ?? "";
    if (answered.do === "wipe" || (hasChanged && !isOwnWork)) this.#isWiped = false;
    if (answered.do === "undo" || (hasChanged && !isOwnWork)) {
      this.#startFrom(this.#rings());
    } else this.#paint();
  }

  /** @returns {Stroke[]} */
  #rings() {
    if (!this.#outline || this.#isWiped) return [];
    const { outer, holes } = JSON.parse(this.#outline);
    return [outer, ...holes].map((ring) => [...ring, ring[0]]);
  }

  /** @param {Stroke[]} rings */
  #startFrom(rings) {
    this.#base = rings;
    this.#strokes = [];
    if (!rings.length) this.#frame = { left: 0, top: 0, side: CARD_MILLIMETRES };
    else if (!rings[0].every((point) => this.#holds(point))) this.#frameRound(rings[0]);
    this.#paint();
  }

  /** @param {[number, number]} point */
  #holds([x, y]) {
    const { left, top, side } = this.#frame;
    return Math.min(x - left, y - top, left + side - x, top + side - y) > side / 100;
  }

  /** @param {Stroke} ring */
  #frameRound(ring) {
    const [xs, ys] = [ring.map(([x]) => x), ring.map(([, y]) => y)];
    const [left, right, top, bottom] = [xs, ys].flatMap((v) => [Math.min(...v), Math.max(...v)]);
    const side = Math.max(CARD_MILLIMETRES, 1.2 * (right - left), 1.2 * (bottom - top));
    this.#frame = { left: (left + right - side) / 2, top: (top + bottom - side) / 2, side };
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    // A pen takes over from the hand that rests on the screen. A second finger is ignored.
    if (event.button !== 0 || (this.#current && event.pointerType !== "pen")) return;
    this.setPointerCapture(event.pointerId);
    this.#current = { pointer: event.pointerId, points: [this.#point(event)] };
    this.#paint();
  }

  /** @param {PointerEvent} event */
  #extend(event) {
    if (this.#current?.pointer !== event.pointerId) return;
    const { points } = this.#current;
    for (const step of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const [x, y] = this.#point(step);
      const [lastX, lastY] = points[points.length - 1];
      if (Math.hypot(x - lastX, y - lastY) > this.#frame.side / 250) points.push([x, y]);
    }
    this.#paint();
  }

  /** @param {PointerEvent} event */
  #finish(event) {
    if (this.#current?.pointer !== event.pointerId) return;
    const { points } = this.#current;
    this.#current = null;
    if (points.length > 1) {
      this.#strokes.push(points);
      const strokes = JSON.stringify([...this.#base, ...this.#strokes]);
      const detail = { do: "draw", figure: this.dataset.figure, strokes };
      this.dispatchEvent(new CustomEvent("studio:do", { bubbles: true, detail }));
    }
    this.#paint();
  }

  /** @param {PointerEvent} event */
  #cancel(event) {
    if (this.#current?.pointer === event.pointerId) this.#current = null;
    this.#paint();
  }

  /** @param {PointerEvent} event @returns {[number, number]} */
  #point(event) {
    const box = /** @type {SVGElement} */ (this.querySelector("svg")).getBoundingClientRect();
    const { left, top, side } = this.#frame;
    /** @type {(start: number, share: number) => number} */
    const along = (start, share) =>
      Math.round((start + side * Math.min(1, Math.max(0, share))) * 100) / 100;
    return [
      along(left, (event.clientX - box.left) / box.width),
      along(top, (event.clientY - box.top) / box.height),
    ];
  }

  #paint() {
    const { left, top, side } = this.#frame;
    const [rings, ink] = [this.#rings(), this.#current ? [this.#current.points] : []];
    this.querySelector("svg")?.setAttribute("viewBox", `${left} ${top} ${side} ${side}`);
    this.querySelector(".pad-outline")?.setAttribute("d", pathOf(rings));
    this.querySelector(".pad-earlier-ink")?.setAttribute("d", pathOf(this.#strokes));
    this.querySelector(".pad-ink")?.setAttribute("d", pathOf(ink));
    const isBlank = rings.length + ink.length + this.#strokes.length === 0;
    this.querySelector(".pad-prompt")?.toggleAttribute("hidden", !isBlank);
  }
}

customElements.define("drawing-pad", DrawingPad);
