// <typing-list>: Enter goes to the next field, and the preview follows the row that has the cursor.

class TypingList extends HTMLElement {
  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.#onKey(event));
    this.addEventListener("focusin", ({ target }) => this.#follow(/** @type {Element} */ (target)));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    /** @type {HTMLElement[]} */
    const fields = [...this.querySelectorAll("input[data-place]")];
    const at = fields.indexOf(/** @type {HTMLElement} */ (event.target));
    // In Japanese or Chinese, Enter first settles the word that is being composed.
    if (event.key !== "Enter" || event.isComposing || at < 0) return;
    event.preventDefault();
    fields[at + (event.shiftKey ? -1 : 1)]?.focus();
  }

  /** @param {Element} field */
  #follow(field) {
    const address = field.closest("[data-address]")?.getAttribute("data-address");
    if (!address || address === location.pathname + location.search) return;
    // Going back should leave the list, and not visit each of its rows.
    history.replaceState(null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
  }
}

customElements.define("typing-list", TypingList);
