// <voice-notice>: says once that this device has no voice for a language. It never takes a tap.
//
// It stands only where nothing is drawn. Where there is no such place it has data-no-room, and the
// pause button wears its picture until the menu, which always has its words, has been opened.

import { keep, recall } from "../media/kept.js";
import { baseOf } from "../media/sound/browser-voices.js";

const SHOWN_MS = 8000;
// A tap that was already on its way must not take it off unseen.
const LEAST_MS = 2500;
/** Where it may stand, in parts of the room that is left beside and above it. */
const SPOTS = Array.from({ length: 21 * 9 }, (_, n) => [(n % 9) / 8, Math.floor(n / 9) / 20]);
const DRAWN = `button, summary, a, [data-move], .row, .smallest, .figure-card, race-signal,
  .table :is(svg, img, i, p, li, .sky-sun)`;
const BACKDROP =
  ".sky svg, .visually-hidden, .visually-hidden *, details:not([open]) > :not(summary) *";

class VoiceNotice extends HTMLElement {
  /** For a browser that keeps nothing. @type {Set<string>} */
  #told = new Set();

  connectedCallback() {
    const move = () => this.querySelector("p") && this.#keepClear();
    window.addEventListener("resize", move);
    for (const change of ["table-changed", "radio-line", "radio-quiet", "toggle"]) {
      document.addEventListener(change, move, true);
    }
    document.addEventListener("table-paused", () => {
      this.querySelector("p")?.remove();
      this.removeAttribute("data-no-room");
    });
  }

  /**
   * Once a day for each language, since a class's tablet changes hands.
   * @param {string} lang
   */
  tell(lang) {
    const [base, today] = [baseOf(lang), new Date().toDateString()];
    if (this.#told.has(base)) return;
    this.#told.add(base);
    document.querySelector("pause-menu .no-voice")?.append(this.#sentence(base));
    if (recall(`no-voice:${base}`) === today) return;
    keep(`no-voice:${base}`, today);

    const notice = this.#sentence(base);
    this.querySelector("p")?.remove();
    this.append(notice);
    this.#keepClear();

    const remove = () => notice.remove();
    setTimeout(remove, SHOWN_MS);
    setTimeout(() => document.addEventListener("pointerdown", remove, { once: true }), LEAST_MS);
  }

  /** @param {string} language */
  #sentence(language) {
    const notice = this.querySelector("template").content.firstElementChild.cloneNode(true);
    const words = /** @type {HTMLElement} */ (notice.querySelector("span"));
    const name = new Intl.DisplayNames([this.lang], { type: "language" }).of(language) ?? language;
    words.textContent = words.textContent.replace("{language}", name);
    return /** @type {HTMLElement} */ (notice);
  }

  #keepClear() {
    if (this.hasAttribute("data-no-room")) return;
    const drawn = [...document.querySelectorAll(DRAWN)]
      .filter((each) => !each.matches(BACKDROP) && getComputedStyle(each).visibility === "visible")
      .map((each) => each.getBoundingClientRect());
    const isFree = (/** @type {DOMRect} */ own) => !drawn.some((box) => overlap(own, box));
    const now = this.getBoundingClientRect();
    if (isFree(now)) return;
    const [across, down] = [innerWidth - now.width, innerHeight - now.height];
    const spot = SPOTS.find(([x, y]) =>
      isFree(new DOMRect(x * across, y * down, now.width, now.height)),
    );
    this.toggleAttribute("data-no-room", !spot);
    if (!spot) return;
    this.style.setProperty("--x", `${spot[0] * 100}%`);
    this.style.setProperty("--y", `${spot[1] * 100}%`);
  }
}

/** @type {(a: DOMRect, b: DOMRect) => boolean} */
const overlap = (a, b) =>
  Math.min(a.right, b.right) > Math.max(a.left, b.left) &&
  Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);

customElements.define("voice-notice", VoiceNotice);
