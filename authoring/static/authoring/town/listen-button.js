// <listen-button>: says a line as the radio will, with its recording or in its browser's voice.
import { speak } from "../../media/voice.js";

class ListenButton extends HTMLElement {
  constructor() {
    super();
    this.addEventListener("click", () => this.#speak());
  }

  async #speak() {
    const { words = "", language = "", silent = "" } = this.dataset;
    const said = /** @type {HTMLElement} */ (this.querySelector("[data-said]"));
    const { speaker, voice, steps } = said.dataset;
    const status = this.querySelector("[role=status]");
    status?.replaceChildren();
    const pieces = steps ? JSON.parse(steps) : undefined;
    const result = await speak({ text: words, lang: language, speaker, voice, steps: pieces });
    if (result === "no-voice" || result === "failed") status?.replaceChildren(silent);
  }
}

customElements.define("listen-button", ListenButton);
