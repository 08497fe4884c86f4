// <voice-notice>: says once that this device has no voice for a language. It never takes a tap.
import { keep, recall } from "../media/kept.js";
import { baseOf } from "../media/sound/browser-voices.js";

const SHOWN_MS = 8000;
// A tap that was already on its way must not take it off unseen.
const LEAST_MS = 2500;
const SPOTS = ["left", "right", "low left", "low right", "high left", "high right"];
const NEEDED = "[data-next], [data-move], [data-pause], .caption, .card";

class VoiceNotice extends HTMLElement {
  /** For a browser that keeps nothing. @type {Set<string>} */
  #told = new Set();

  connectedCallback() {
    const move = () => this.querySelector("p") && this.#keepClear();
    window.addEventListener("resize", move);
    document.addEventListener("table-changed", move);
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

  #keepClear() {
    const needed = [...document.querySelectorAll(NEEDED)].map((each) =>
      each.getBoundingClientRect(),
    );
    const hidden = SPOTS.map((spot) => {
      this.dataset.spot = spot;
      const own = this.getBoundingClientRect();
      return needed.reduce((sum, box) => sum + overlap(own, box), 0);
    });
    this.dataset.spot = SPOTS[hidden.indexOf(Math.min(...hidden))];
  }
}

/** @param {DOMRect} a @param {DOMRect} b */
function overlap(a, b) {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, width) * Math.max(0, height);
}

customElements.define("voice-notice", VoiceNotice);
