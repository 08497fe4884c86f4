// <game-table>: sends each tap on a `[data-move]` to the server, in order and until it arrives
// or the server has failed at it.
//
// After each answer it sends `table-changed`, whose detail is a `Change`.
import { keep } from "../media/kept.js";

/** @typedef {{id: string, moment: string, move: string, seat?: string, quiet?: string}} Tap */
/**
 * @typedef {object} Change
 * @property {HTMLElement} before the table that has just left the page
 * @property {boolean} isNew false for a tap that was refused, or had counted already
 * @property {HTMLElement | null} tapped what was tapped, if the new table has it too
 */

// Children tap twice. For this long after the table changes, the same spot takes no tap.
const SETTLE_MS = 350;
const SAME_SPOT_PX = 40;
// No answer at all, or that of a proxy whose server is starting again.
const AWAY = [0, 502, 503, 504];
const TICK_MS = 20_000;
// A server that is busy or restarting gets a few tries. The network gets as many as it needs.
const SERVER_TRIES = 4;

/** @param {Element} element */
function isShown(element) {
  const isFolded = element.closest("details:not([open]) > :not(summary)");
  const isLaidOut = element.getClientRects().length > 0;
  return isLaidOut && !isFolded && getComputedStyle(element).visibility === "visible";
}

class GameTable extends HTMLElement {
  /** @type {Tap[]} */
  #waiting = [];
  #lastTap = { x: Number.NaN, y: Number.NaN };
  #changedAt = Number.NEGATIVE_INFINITY;

  connectedCallback() {
    this.addEventListener("click", (event) => this.#clicked(event), { capture: true });
    this.addEventListener("keydown", (event) => this.#pressed(event));
    // A page that comes back from the browser's memory may show a table of long ago.
    window.addEventListener("pageshow", (event) => event.persisted && location.reload());
    setInterval(() => document.hidden || this.sendWhen("tick"), TICK_MS);
    this.#remember();
    // Left to itself, a browser rings what a script has focused before the first tap.
    const showRing = (/** @type {boolean} */ is) => document.body.classList.toggle("no-ring", !is);
    window.addEventListener("keydown", () => showRing(true), true);
    window.addEventListener("pointerdown", () => showRing(false), true);
    showRing(false);
    // A game that is shown inside another page leaves the focus there.
    if (window.top === window) this.#keepFocus();
  }

  get #table() {
    return /** @type {HTMLElement} */ (this.querySelector(".table"));
  }

  /**
   * Sends the move that the table holds ready for an occasion, if it has one.
   * @param {"pause" | "resume" | "tick"} occasion
   */
  sendWhen(occasion) {
    const element = this.querySelector(`[data-when="${occasion}"]`);
    if (element) this.#send(/** @type {HTMLElement} */ (element), { quiet: true });
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const byKeyboard = event.detail === 0;
    const distance = Math.hypot(event.clientX - this.#lastTap.x, event.clientY - this.#lastTap.y);
    const tooSoon = event.timeStamp - this.#changedAt < SETTLE_MS;
    if (!byKeyboard && tooSoon && distance < SAME_SPOT_PX) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const element = /** @type {Element} */ (event.target).closest("[data-move], summary");
    if (!element) return;
    this.#lastTap = { x: event.clientX, y: event.clientY };
    if (element.matches("summary")) this.#changedAt = event.timeStamp;
    else this.#send(/** @type {HTMLElement} */ (element));
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const element = /** @type {HTMLElement} */ (event.target);
    const isPress = ["Enter", " "].includes(event.key);
    if (event.key === "Escape") {
      const open = this.querySelector("details[open] > summary");
      if (open instanceof HTMLElement) {
        open.click();
        open.focus();
      }
    } else if (isPress && event.repeat) {
      // A key or switch that is held down would play on by itself.
      event.preventDefault();
    } else if (isPress && element.matches("[data-move]:not(button)")) {
      event.preventDefault();
      element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
  }

  /** @param {HTMLElement} element */
  #send({ dataset: { move = "", seat } }, { quiet = false } = {}) {
    if (!quiet && this.#waiting.some((tap) => tap.move === move)) return;
    // crypto.randomUUID is missing on a school's plain HTTP.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const moment = this.#table.dataset.moment ?? "";
    this.#waiting.push({ id, moment, move, ...(seat && { seat }), ...(quiet && { quiet: "1" }) });
    if (this.#waiting.length === 1) this.#deliver();
  }

  async #deliver() {
    this.setAttribute("aria-busy", "true");
    for (let failures = 0, errors = 0; this.#waiting.length > 0; ) {
      const before = this.#table;
      const [tap] = this.#waiting;
      const status = await this.#post(tap);
      const arrived = status > 0 && status < 500;
      failures = arrived ? 0 : failures + 1;
      const isAway = AWAY.includes(status);
      errors = arrived || isAway ? 0 : errors + 1;
      const givesUp = errors === SERVER_TRIES;
      this.toggleAttribute("data-cut-off", isAway);
      this.toggleAttribute("data-failed", givesUp);
      if (arrived) this.#waiting.shift();
      else if (givesUp) this.#waiting = [];
      else await new Promise((wake) => setTimeout(wake, Math.min(failures * 400, 3000)));
      if (status === 404) location.reload();
      if (this.#table !== before) this.#changed(before, tap);
    }
    this.removeAttribute("aria-busy");
  }

  /**
   * @param {Tap} values
   * @returns {Promise<number>} the answer's status, or 0 if none came
   */
  #post(values) {
    return new Promise((resolve) => {
      const done = (/** @type {CustomEvent} */ event) => resolve(event.detail.xhr.status);
      this.addEventListener("htmx:afterRequest", done, { once: true });
      htmx.ajax("POST", this.dataset.url, { source: this, target: this, values }).catch(() => {});
    });
  }

  /**
   * @param {HTMLElement} before
   * @param {Tap} tap
   */
  #changed(before, tap) {
    this.#changedAt = performance.now();
    const isNew = before.dataset.revision !== this.#table.dataset.revision;
    const tapped = this.#shown("[data-move]").find((each) => each.dataset.move === tap.move);
    this.#keepFocus(isNew ? undefined : tapped);
    this.#remember();
    const detail = { before, isNew, tapped: tapped ?? null };
    this.dispatchEvent(new CustomEvent("table-changed", { bubbles: true, detail }));
  }

  /**
   * Whatever had the focus has left with the old table.
   * @param {HTMLElement} [staying]
   */
  #keepFocus(staying) {
    const focused = document.activeElement;
    if (focused !== document.body && !this.contains(focused)) return;
    const next = staying ?? this.#shown("[data-next]")[0] ?? this.#shown("button, summary, a")[0];
    next?.focus({ preventScroll: true });
  }

  /** @param {string} selector */
  #shown(selector) {
    return /** @type {HTMLElement[]} */ ([...this.querySelectorAll(selector)].filter(isShown));
  }

  #remember() {
    const isOver = "over" in this.#table.dataset;
    const { pack, pets = "" } = this.dataset;
    if (!pack) return;
    keep(`room:${pack}`, isOver ? null : location.pathname);
    keep(`playing:${pack}`, isOver ? null : pets);
  }
}

customElements.define("game-table", GameTable);
