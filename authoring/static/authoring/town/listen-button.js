// <listen-button>: says a line in the browser's voice, as the radio will.

class ListenButton extends HTMLElement {
  constructor() {
    super();
    this.addEventListener("click", () => this.#speak());
  }

  #speak() {
    const { words = "", language = "", silent = "" } = this.dataset;
    this.#tell("");
    if (!window.speechSynthesis) return this.#tell(silent);
    speechSynthesis.cancel();
    const utterance = new SpeechSynthesisUtterance(words);
    Object.assign(utterance, { lang: language, rate: 0.95 });
    utterance.onerror = ({ error }) => {
      if (error !== "interrupted" && error !== "canceled") this.#tell(silent);
    };
    speechSynthesis.speak(utterance);
  }

  /** @param {string} words */
  #tell(words) {
    this.querySelector("[role=status]")?.replaceChildren(words);
  }
}

customElements.define("listen-button", ListenButton);
