// <lesson-form>: after each choice, asks what the form now stands for: its options and its length.
import { isMorphing, morph } from "../authoring/morph.js";

const TYPING_MS = 300;

class LessonForm extends HTMLElement {
  #asked = 0;
  #timer = 0;
  #isSent = false;

  connectedCallback() {
    this.addEventListener("input", (event) => {
      if (isMorphing()) return;
      const isTyped = /** @type {Element} */ (event.target).matches("[type=number], [type=text]");
      this.#asked += 1;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#refresh(), isTyped ? TYPING_MS : 0);
    });
    this.addEventListener("click", (event) => {
      const level = /** @type {HTMLElement} */ (event.target).dataset.level;
      if (!level) return;
      /** @type {HTMLElement} */ (this.querySelector(`[name=level][value=${level}]`)).click();
      /** @type {HTMLElement} */ (this.querySelector(".go .primary")).focus();
    });
    // A double click must not start two lessons.
    this.addEventListener("submit", (event) => {
      if (this.#isSent) event.preventDefault();
      this.#isSent = true;
      this.#asked += 1;
      clearTimeout(this.#timer);
    });
    window.addEventListener("pageshow", () => {
      this.#isSent = false;
    });
  }

  async #refresh() {
    const form = /** @type {HTMLFormElement} */ (this.querySelector("form"));
    const query = new URLSearchParams(/** @type {any} */ (new FormData(form)));
    query.delete("csrfmiddlewaretoken");
    const [number, url] = [this.#asked, `${form.action}?${query}`];
    // Without an answer the form still works, and the server checks it when it is sent.
    const answer = await fetch(url).catch(() => null);
    const page = new DOMParser().parseFromString((await answer?.text()) ?? "", "text/html");
    const fresh = page.querySelector(".lesson-form");
    if (!fresh || number !== this.#asked) return;
    const players = /** @type {HTMLSelectElement} */ (fresh.querySelector("#players")).value;
    morph(form, fresh);
    /** @type {HTMLSelectElement} */ (form.querySelector("#players")).value = players;
    history.replaceState(null, "", url);
    for (const script of form.querySelectorAll("script")) import(script.src);
  }
}

customElements.define("lesson-form", LessonForm);
