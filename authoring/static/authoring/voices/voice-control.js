// <voice-control>: the buttons beside a name or a line. It plays it, and tells how its saving goes.
import { hush, speak } from "../../media/voice.js";

/**
 * @typedef {object} Piece
 * @property {string} text
 * @property {boolean} [isName] It stands for a name that the game puts in.
 * @property {number} [number] Only a piece that can be recorded has this, and `words`.
 * @property {string} [words]
 * @property {string} [url]
 */

const wordsOf = () => /** @type {HTMLElement} */ (document.querySelector("recording-post")).dataset;

export class VoiceControl extends HTMLElement {
  #isPlaying = false;

  constructor() {
    super();
    this.addEventListener("click", ({ target }) => {
      if (/** @type {Element} */ (target).closest("[data-hear]")) this.#hear();
    });
  }

  /** @returns {Piece[]} */
  get pieces() {
    return JSON.parse(this.dataset.pieces ?? "[]");
  }

  /** @param {string} words */
  tell(words) {
    const news = /** @type {Element} */ (this.querySelector(".voice-news"));
    if (news.textContent !== words) news.textContent = words;
  }

  async #hear() {
    if (this.#isPlaying) return hush();
    this.tell("");
    this.#isPlaying = true;
    const result = await speak(this.#words());
    this.#isPlaying = false;
    if (result === "no-voice") this.tell(wordsOf().noVoice ?? "");
    if (result === "failed") this.tell(wordsOf().notPlayed ?? "");
  }

  /** @returns {import("../../media/voice.js").Words} */
  #words() {
    /** @type {HTMLElement | null} */
    const example = this.querySelector("[data-example]");
    if (example) {
      const { voice, steps } = example.dataset;
      const text = example.textContent ?? "";
      return { text, lang: example.lang, voice, steps: steps && JSON.parse(steps) };
    }
    const { language: lang = "", voice } = this.dataset;
    const own = this.pieces.filter((piece) => piece.words);
    const text = own.map((piece) => piece.words).join(" … ");
    // She listens to judge her recording, so no other voice may stand in for it unnoticed.
    const steps = own.map(({ words, url }) => ({ text: url ? "" : words, url }));
    return { text, lang, voice, steps: own.some((piece) => piece.url) ? steps : undefined };
  }
}

customElements.define("voice-control", VoiceControl);
