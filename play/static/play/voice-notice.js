// <voice-notice>: says once that this device has no voice for a language. It never takes a tap.
import { keep, recall } from "../media/kept.js";
import { baseOf } from "../media/sound/browser-voices.js";

const SHOWN_MS = 8000;
// A tap that was already on its way must not take it off unseen.
const LEAST_MS = 2500;

class VoiceNotice extends HTMLElement {
  /** For a browser that keeps nothing. @type {Set<string>} */
  #told = new Set();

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
    const remove = () => notice.remove();
    setTimeout(remove, SHOWN_MS);
    setTimeout(() => document.addEventListener("pointerdown", remove, { once: true }), LEAST_MS);
  }
}

customElements.define("voice-notice", VoiceNotice);
