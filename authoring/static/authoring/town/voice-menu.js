// <voice-menu>: fills its menu with this device's voices for a language, or says that it has none.
import { voicesFor } from "../../media/sound/browser-voices.js";

class VoiceMenu extends HTMLElement {
  static observedAttributes = ["data-language", "data-chosen"];

  #refill = () => this.#fill();

  connectedCallback() {
    window.speechSynthesis?.addEventListener?.("voiceschanged", this.#refill);
  }

  disconnectedCallback() {
    window.speechSynthesis?.removeEventListener?.("voiceschanged", this.#refill);
  }

  attributeChangedCallback() {
    queueMicrotask(this.#refill);
  }

  async #fill() {
    const { language = "" } = this.dataset;
    const voices = await voicesFor(language);
    const { chosen = "", absent = "", none = "" } = this.dataset;
    const menu = this.querySelector("select");
    if (!menu || language !== this.dataset.language) return;
    const names = [...new Set(voices.map((voice) => voice.name))];
    const options = names.map((name) => new Option(name, JSON.stringify(name)));
    if (chosen && !names.includes(chosen)) {
      options.push(new Option(absent.split("{voice}").join(chosen), JSON.stringify(chosen)));
    }
    menu.replaceChildren(menu.options[0], ...options);
    menu.value = JSON.stringify(chosen);
    const status = /** @type {Element} */ (this.querySelector("[role=status]"));
    const news = names.length ? "" : none;
    if (status.textContent !== news) status.textContent = news;
  }
}

customElements.define("voice-menu", VoiceMenu);
