// <one-to-one>: its button fills in the set-up for one child and an adult. All can still be changed.

const CHOICES = {
  level: "little",
  race: "",
  pick: "chosen",
  pouches: "2",
  rounds: "",
  no_score: "on",
  no_prompts: "on",
};
const FIRST_FIGURES = 3;

class OneToOne extends HTMLElement {
  connectedCallback() {
    this.querySelector("button")?.addEventListener("click", () => this.#fillIn());
  }

  #fillIn() {
    const form = /** @type {HTMLFormElement} */ (this.closest("form"));
    /** @type {(name: string) => HTMLInputElement[]} */
    const fields = (name) => [...form.querySelectorAll(`input[name="${name}"]`)];
    const ticked = (/** @type {string} */ name) => fields(name).filter((field) => field.checked);
    for (const [name, value] of Object.entries({ ...CHOICES, ...this.dataset })) {
      for (const field of fields(name)) field.checked = field.value === value;
    }
    for (const pet of ticked("pets").slice(1)) pet.checked = false;
    if (ticked("chosen").length < 2) {
      this.#suggest(fields("chosen").slice(0, FIRST_FIGURES));
    }
    const status = /** @type {HTMLElement} */ (this.querySelector("[role=status]"));
    status.textContent = status.dataset.done ?? "";
    this.scrollIntoView({ block: "start" });
  }

  /**
   * Her own first choice replaces them, so that she needn't untick them.
   * @param {HTMLInputElement[]} figures
   */
  #suggest(figures) {
    for (const figure of figures) figure.checked = true;
    const giveWay = (/** @type {Event} */ { target }) => {
      if (figures.some((figure) => figure === target)) return;
      for (const figure of figures) figure.checked = false;
    };
    figures[0]?.closest("fieldset")?.addEventListener("change", giveWay, { once: true });
  }
}

customElements.define("one-to-one", OneToOne);
