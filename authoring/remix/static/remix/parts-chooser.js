// <parts-chooser>: counts the ticks, and lets them be sent only while the pack has room for them.

class PartsChooser extends HTMLElement {
  get #ticks() {
    const ticks = this.querySelectorAll("[name=ids]:enabled");
    return /** @type {HTMLInputElement[]} */ ([...ticks]);
  }

  constructor() {
    super();
    this.addEventListener("change", () => this.#count());
    // A form tells of its reset before it has cleared anything.
    this.addEventListener("reset", () => setTimeout(() => this.#count()));
    this.addEventListener("click", ({ target }) => {
      if (!(target instanceof Element && target.matches("[data-all]"))) return;
      for (const tick of this.#ticks) tick.checked = true;
      this.#count();
    });
  }

  /** A browser may bring the ticks back when she returns to the page. */
  connectedCallback() {
    this.#count();
  }

  #count() {
    const send = this.querySelector("button.primary");
    if (!(send instanceof HTMLButtonElement)) return;
    const count = this.#ticks.filter((tick) => tick.checked).length;
    const isTooMany = count > Number(this.dataset.room);
    send.disabled = !count || isTooMany;
    this.#show("[data-count]", count > 0).textContent = `(${count})`;
    const canClear = isTooMany || (count > 0 && count === this.#ticks.length);
    const hadFocus = document.activeElement?.matches("[data-all], [type=reset]");
    const [clear, all] = [
      this.#show("[type=reset]", canClear),
      this.#show("[data-all]", !canClear),
    ];
    if (hadFocus) (canClear ? clear : all).focus();
    this.#show("[data-too-many]", isTooMany);
  }

  /** @param {string} selector @param {boolean} isShown */
  #show(selector, isShown) {
    const element = /** @type {HTMLElement} */ (this.querySelector(selector));
    element.hidden = !isShown;
    return element;
  }
}

customElements.define("parts-chooser", PartsChooser);
