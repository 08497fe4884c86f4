// <bot-trial>: sets the bots going once her edits are saved, and follows their progress.

import { csrfToken, refresh } from "../to-studio.js";

const SAVING_PAUSE = 100;
const LOOKING_PAUSE = 600;

class BotTrial extends HTMLElement {
  #timer = 0;
  #isStarting = false;
  #onPage = () => this.#lookLater();

  connectedCallback() {
    this.addEventListener("click", this.#onClick);
    document.addEventListener("studio:answered", this.#onPage);
    this.#lookLater();
  }

  disconnectedCallback() {
    document.removeEventListener("studio:answered", this.#onPage);
    clearTimeout(this.#timer);
  }

  /** @param {Event} event */
  async #onClick(event) {
    const button = /** @type {Element} */ (event.target).closest("[data-play]");
    if (!button || button.ariaDisabled === "true" || this.#isStarting) return;
    this.#isStarting = true;
    // The bots play what the server has, and a button that sets the clock is an edit too.
    const studio = this.closest("pack-studio");
    do await new Promise((goOn) => setTimeout(goOn, SAVING_PAUSE));
    while (studio?.hasAttribute("data-busy"));
    const news = await this.#ask("POST");
    this.#isStarting = false;
    if (news) refresh(this);
    else this.querySelector("[data-trouble]")?.removeAttribute("hidden");
  }

  #lookLater() {
    clearTimeout(this.#timer);
    if (!this.isConnected || !("running" in this.dataset)) return;
    this.#timer = setTimeout(() => this.#look(), LOOKING_PAUSE);
  }

  async #look() {
    const news = await this.#ask("GET");
    if (news?.progress === null) return refresh(this);
    if (news) this.querySelector("progress")?.setAttribute("value", String(news.progress));
    this.#lookLater();
  }

  /** @param {string} method @returns {Promise<{progress: number | null} | null>} */
  async #ask(method) {
    const headers = { "X-CSRFToken": csrfToken() };
    try {
      return await (await fetch(this.dataset.url ?? "", { method, headers })).json();
    } catch {
      return null;
    }
  }
}

customElements.define("bot-trial", BotTrial);
