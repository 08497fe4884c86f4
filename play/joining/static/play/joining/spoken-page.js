// <spoken-page>: says the page's `[data-question]`, and the `data-name` of whatever is tapped.
import { hush, isMuted, speak } from "../../media/voice.js";

// Children tap twice, and the second tap must not undo the first.
const TWICE_MS = 350;

/** @param {string} text */
const say = (text) => isMuted() || speak({ text, lang: document.documentElement.lang });

class SpokenPage extends HTMLElement {
  #asked = "";
  /** @type {{target: EventTarget | null, at: number}} */
  #lastTap = { target: null, at: 0 };

  connectedCallback() {
    window.addEventListener("pagehide", hush);
    this.addEventListener("click", (event) => this.#clicked(event), { capture: true });
    this.addEventListener("htmx:afterSettle", () => this.#question === this.#asked || this.#ask());
    if (!document.body.classList.contains("silent")) this.#ask();
  }

  get #question() {
    return (this.querySelector("[data-question]")?.textContent ?? "").replace(/\s+/g, " ").trim();
  }

  #ask() {
    this.#asked = this.#question;
    say(this.#asked);
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const target = /** @type {Element} */ (event.target).closest("button, [type=checkbox]");
    if (!target) return;
    const isTwice =
      target === this.#lastTap.target && event.timeStamp - this.#lastTap.at < TWICE_MS;
    if (event.detail && isTwice) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    this.#lastTap = { target, at: event.timeStamp };
    const name = target.closest("[data-name]")?.getAttribute("data-name");
    if (target.matches("[data-repeat]")) this.#ask();
    else if (name) say(name);
  }
}

customElements.define("spoken-page", SpokenPage);
