// <spoken-page>: says the page's `[data-question]`, and the `data-name` of whatever is tapped.
import { announce, hush } from "../../media/voice.js";
import { isSecondTap } from "../second-taps.js";

class SpokenPage extends HTMLElement {
  #asked = "";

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
    announce(this.#asked);
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const target = /** @type {Element} */ (event.target).closest("button, [type=checkbox]");
    if (!target) return;
    if (isSecondTap(event, target)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const name = target.closest("[data-name]")?.getAttribute("data-name");
    if (target.matches("[data-repeat]")) this.#ask();
    else if (name) announce(name);
  }
}

customElements.define("spoken-page", SpokenPage);
