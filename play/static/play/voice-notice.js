// <voice-notice>: says once that this device has no voice for a language. It never takes a tap.
import { keep, recall } from "../media/kept.js";
import { baseOf } from "../media/sound/browser-voices.js";

const SHOWN_MS = 8000;
// A tap that was already on its way must not take it off unseen.
const LEAST_MS = 2500;
/** Where it may stand, in parts of the room that is left beside and above it. */
const SPOTS = Array.from({ length: 21 * 9 }, (_, n) => [(n % 9) / 8, Math.floor(n / 9) / 20]);
const NEEDED = `button, summary, a, [data-move], [data-next], .caption, .bubble, .who > *,
  .card, .top-card, .laid, .row, .spread .figure-card, .spares .place, .chore :is(.pictures, .words, [role=img])`;
/** What it should not hide, and how much that matters. */
const WEIGHTS = {
  [NEEDED]: 1000,
  ".table svg.art, .map [data-child], .map .body, .suns": 4,
  ".table .map": 1,
};

class VoiceNotice extends HTMLElement {
  /** For a browser that keeps nothing. @type {Set<string>} */
  #told = new Set();

  connectedCallback() {
    const move = () => this.querySelector("p") && this.#keepClear();
    window.addEventListener("resize", move);
    for (const change of ["table-changed", "radio-line", "radio-quiet", "toggle"]) {
      document.addEventListener(change, move, true);
    }
  }

  /**
   * Once a day for each language, since a class's tablet changes hands.
   * @param {string} lang
   */
  tell(lang) {
    const [base, today] = [baseOf(lang), new Date().toDateString()];
    if (this.#told.has(base) || recall(`no-voice:${base}`) === today) return;
    this.#told.add(base);
    keep(`no-voice:${base}`, today);
    const template = /** @type {HTMLTemplateElement} */ (this.querySelector("template"));
    const notice = /** @type {Element} */ (template.content.firstElementChild?.cloneNode(true));
    const words = /** @type {HTMLElement} */ (notice.querySelector("span"));
    const name = new Intl.DisplayNames([this.lang], { type: "language" }).of(base) ?? base;
    words.textContent = (words.textContent ?? "").replace("{language}", name);
    this.replaceChildren(template, notice);
    this.#keepClear();
    const remove = () => notice.remove();
    setTimeout(remove, SHOWN_MS);
    setTimeout(() => document.addEventListener("pointerdown", remove, { once: true }), LEAST_MS);
  }

  /** Where its words would hide something needed, only its picture is seen. */
  #keepClear() {
    const needed = boxesOf(NEEDED);
    for (const isSmall of [false, true]) {
      this.toggleAttribute("data-small", isSmall);
      this.#moveToBestSpot();
      const own = this.querySelector("p")?.getBoundingClientRect() ?? new DOMRect();
      if (!needed.some((box) => overlap(own, box))) return;
    }
  }

  #moveToBestSpot() {
    const weighed = Object.entries(WEIGHTS).flatMap(([selector, weight]) =>
      boxesOf(selector).map((box) => ({ box, weight })),
    );
    const cost = (/** @type {DOMRect} */ own) =>
      weighed.reduce((sum, { box, weight }) => sum + weight * overlap(own, box), 0);
    const now = this.getBoundingClientRect();
    const [across, down] = [innerWidth - now.width, innerHeight - now.height];
    const boxes = SPOTS.map(([x, y]) => new DOMRect(x * across, y * down, now.width, now.height));
    // It stays where it is unless another spot is better.
    const costs = [now, ...boxes].map(cost);
    const best = SPOTS[costs.indexOf(Math.min(...costs)) - 1];
    if (!best) return;
    this.style.setProperty("--x", `${best[0] * 100}%`);
    this.style.setProperty("--y", `${best[1] * 100}%`);
  }
}

/** @param {string} selector */
function boxesOf(selector) {
  return [...document.querySelectorAll(selector)]
    .filter((each) => !each.closest("details:not([open]) > :not(summary)"))
    .filter((each) => getComputedStyle(each).visibility === "visible")
    .map((each) => each.getBoundingClientRect());
}

/** @param {DOMRect} a @param {DOMRect} b */
function overlap(a, b) {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, width) * Math.max(0, height);
}

customElements.define("voice-notice", VoiceNotice);
