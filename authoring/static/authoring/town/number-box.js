// <number-box>: makes a number input that runs an operation behave like a plain field.
// It saves when the typing pauses, and shows what is saved after an undo or a refusal.

const PAUSE = 700;

class NumberBox extends HTMLElement {
  #timer = 0;
  #isUnsent = false;

  constructor() {
    super();
    this.addEventListener("input", () => this.#onInput());
    this.addEventListener("change", (event) => this.#onChange(event));
  }

  get #input() {
    return /** @type {HTMLInputElement} */ (this.querySelector("input"));
  }

  connectedCallback() {
    document.addEventListener("studio:answered", this.#onAnswer);
  }

  disconnectedCallback() {
    document.removeEventListener("studio:answered", this.#onAnswer);
  }

  #onInput() {
    this.#isUnsent = true;
    clearTimeout(this.#timer);
    if (!this.#input.value) return;
    const send = () => this.#input.dispatchEvent(new Event("change", { bubbles: true }));
    this.#timer = setTimeout(send, PAUSE);
  }

  /** @param {Event} event */
  #onChange(event) {
    clearTimeout(this.#timer);
    if (!this.#isUnsent) event.stopPropagation();
    this.#isUnsent = false;
  }

  /** @param {Event} event */
  #onAnswer = (event) => {
    const { do: done, status } = /** @type {CustomEvent} */ (event).detail;
    const isOverruled = done === "undo" || done === "redo" || status === 422;
    if (this.#isUnsent || (this.#input === document.activeElement && !isOverruled)) return;
    this.#input.value = this.#input.defaultValue;
  };
}

customElements.define("number-box", NumberBox);
