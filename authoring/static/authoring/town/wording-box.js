// <wording-box>: a button with `data-insert` puts that text where the cursor last was.

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

const FIELD = ":is([type=text], textarea)[data-place]";

class WordingBox extends HTMLElement {
  /** @type {Field | null} */
  #last = null;

  constructor() {
    super();
    this.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && target.matches(FIELD)) {
        this.#last = /** @type {Field} */ (target);
      }
    });
    this.addEventListener("click", ({ target }) => {
      const button = /** @type {Element} */ (target).closest("[data-insert]");
      if (button) this.#insert(button.getAttribute("data-insert") ?? "");
    });
  }

  /** @param {string} words */
  #insert(words) {
    const hasCursor = this.#last?.isConnected;
    const field = hasCursor ? this.#last : /** @type {Field} */ (this.querySelector(FIELD));
    if (!field) return;
    const { value } = field;
    const start = hasCursor ? (field.selectionStart ?? 0) : value.length;
    const end = hasCursor ? (field.selectionEnd ?? 0) : value.length;
    const before = /[\p{Script=Latin}\d,.!?}]$/u.test(value.slice(0, start)) ? " " : "";
    const after = /^[\p{Script=Latin}\d{]/u.test(value.slice(end)) ? " " : "";
    const text = before + words + after;
    field.focus();
    if (field.maxLength > 0 && value.length - (end - start) + text.length > field.maxLength) return;
    field.setRangeText(text, start, end, "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

customElements.define("wording-box", WordingBox);
