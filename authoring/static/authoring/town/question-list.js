// <question-list>: shows how a pasted list is read, adds it, and keeps the lines that were not read.

import { edit } from "../to-studio.js";
import { ask, inWords } from "./files/asking.js";

const PAUSE = 250;

class QuestionList extends HTMLElement {
  #timer = 0;
  /** The text that the reading on show is of. */
  #read = "";
  /** The list that is being added, and what will be left of it. @type {{sent: string, left: string} | null} */
  #adding = null;

  get #box() {
    return /** @type {HTMLTextAreaElement} */ (this.querySelector("textarea"));
  }

  get #key() {
    return `question-list/${this.dataset.pack}`;
  }

  constructor() {
    super();
    this.addEventListener("input", () => this.#changed());
    this.addEventListener("click", ({ target }) => {
      const button = /** @type {Element} */ (target).closest("button");
      if (button?.dataset.line) this.#select(Number(button.dataset.line));
      else if (button) this.#add();
    });
  }

  connectedCallback() {
    const studio = /** @type {HTMLElement} */ (this.closest("pack-studio"));
    // It outlives this element: a list that is read whole leads to another page.
    studio.addEventListener("studio:answered", this.#onAnswer);
    try {
      this.#box.value ||= sessionStorage.getItem(this.#key) ?? "";
    } catch {
      // A browser that stores nothing starts with an empty box.
    }
    this.#preview();
  }

  /** @param {Event} event */
  #onAnswer = (event) => {
    const { do: done, status } = /** @type {CustomEvent} */ (event).detail;
    if (done === "undo" || done === "redo") this.#preview();
    if (done !== "paste_questions" || !this.#adding) return;
    if (status === 200 && this.#box.value === this.#adding.sent)
      this.#box.value = this.#adding.left;
    this.#adding = null;
    this.#changed();
  };

  #changed() {
    try {
      sessionStorage.setItem(this.#key, this.#box.value);
    } catch {
      // It is still in the box.
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#preview(), PAUSE);
  }

  async #preview() {
    if (!this.isConnected) return;
    const list = this.#box.value;
    const shown = /** @type {HTMLElement} */ (this.querySelector("[data-shown]"));
    const status = /** @type {HTMLElement} */ (this.querySelector("[role=status]"));
    try {
      const answer =
        list.trim() && (await ask(this.dataset, this.dataset.preview, [["list", list]]));
      const page = new DOMParser().parseFromString(answer && (await answer.text()), "text/html");
      if (list !== this.#box.value) return;
      shown.replaceChildren(...page.body.children);
      this.#read = list;
      status.className = "visually-hidden";
      status.textContent = shown.querySelector("[data-summary]")?.textContent ?? "";
    } catch (error) {
      status.className = "notice error";
      status.textContent = inWords(this.dataset, error);
    }
  }

  async #add() {
    if (this.#read !== this.#box.value) await this.#preview();
    const left = this.querySelector("[data-left]")?.getAttribute("data-left");
    if (this.#adding || this.#read !== this.#box.value || typeof left !== "string") return;
    this.#adding = { sent: this.#read, left };
    this.#box.focus();
    edit(this, { do: "paste_questions", list: this.#read });
  }

  /** @param {number} number */
  #select(number) {
    const box = this.#box;
    const lines = box.value.split("\n");
    const end = lines.slice(0, number).join("\n").length;
    box.focus();
    box.setSelectionRange(end, end);
    box.scrollTop = (box.scrollHeight * (number - 2)) / lines.length;
  }
}

customElements.define("question-list", QuestionList);
