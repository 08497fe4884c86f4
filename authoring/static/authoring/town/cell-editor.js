// <cell-editor>: the one text box and menu of a <cell-grid>, laid over the cell that is edited.
// It tells of the outcome with a `cell:closed` event, and changes nothing itself.

/**
 * @typedef {object} Outcome
 * @property {string} [text] What was typed, if that is the answer.
 * @property {HTMLElement} [option] What was picked from the menu.
 * @property {{key: string, shiftKey?: boolean}} [onward] Where to go next.
 * @property {boolean} [hasLeft] She went elsewhere, and the focus with her.
 */

const NARROWEST_MENU = 230;
/** A phone's keyboard would cover a menu, so it comes up only for one longer than this. */
const SHORT_MENU = 25;

const plain = (/** @type {string} */ text) => text.trim().toLocaleLowerCase();
/** @param {Element} option */
const wordsOf = (option) => plain((option.querySelector("bdi") ?? option).textContent ?? "");

export class CellEditor extends HTMLElement {
  /** @type {HTMLElement | null} */
  cell = null;
  #kind = "";
  #before = "";
  #input = /** @type {HTMLInputElement} */ (this.querySelector("input"));
  #list = /** @type {HTMLElement} */ (this.querySelector("[role=listbox]"));

  constructor() {
    super();
    this.addEventListener("input", () => this.#filter());
    this.addEventListener("keydown", (event) => this.#onKey(event));
    // Switching windows is no answer: she may be looking the word up.
    this.#input.addEventListener("blur", () => document.hasFocus() && this.leave());
    this.#input.addEventListener("pointerdown", () => this.#input.removeAttribute("inputmode"));
    this.#list.addEventListener("mousedown", (event) => event.preventDefault());
    this.#list.addEventListener("click", ({ target }) => {
      const option = /** @type {Element} */ (target).closest("[role=option]");
      if (option instanceof HTMLElement) this.#close(this.#answerOf(option));
    });
  }

  get #isMenu() {
    return !["text", "number"].includes(this.#kind);
  }

  get #options() {
    return /** @type {HTMLElement[]} */ ([...this.#list.children]).filter((each) => !each.hidden);
  }

  get #active() {
    return /** @type {HTMLElement | null} */ (this.#list.querySelector(".is-active"));
  }

  /**
   * @param {HTMLElement} cell
   * @param {{kind: string, label: string, menu: Element | null, typed?: string}} how
   */
  open(cell, { kind, label, menu, typed }) {
    const [input, value] = [this.#input, cell.dataset.value ?? ""];
    this.cell = cell;
    this.#kind = kind;
    this.#before = this.#isMenu ? "" : value;
    this.#fill(menu, this.#isMenu && "value" in cell.dataset ? value.split(" ") : []);
    const isShort =
      kind !== "words" ? this.#options.length <= SHORT_MENU : this.#options.length > 1;
    input.inputMode = this.#isMenu && isShort ? "none" : "text";
    input.ariaLabel = label;
    const prompt = kind === "words" ? this.dataset.findOrAdd : this.dataset.find;
    input.placeholder = (this.#isMenu && prompt) || "";
    input.value = typed ?? this.#before;
    input.hidden = false;
    this.#filter();
    this.follow();
    input.focus({ preventScroll: true });
    if (typed === undefined) input.select();
    this.scrollIntoView({ block: "nearest" });
    this.#activate(this.#active ?? undefined);
  }

  /** Stays on its cell, and within the grid's width. */
  follow() {
    if (!this.cell) return;
    if (!this.cell.isConnected) return this.#close({});
    const frame = /** @type {HTMLElement} */ (this.parentElement).getBoundingClientRect();
    const box = this.cell.getBoundingClientRect();
    const least = this.#list.children.length ? NARROWEST_MENU : 120;
    const width = Math.min(Math.max(box.width, least), frame.width);
    this.style.width = `${width}px`;
    this.style.left = `${Math.max(0, Math.min(box.left - frame.left, frame.width - width))}px`;
    this.style.top = `${box.top - frame.top}px`;
  }

  /** What she has typed is kept when she goes elsewhere. */
  leave() {
    if (this.cell) this.#close({ ...this.#typedAnswer(), hasLeft: true });
  }

  cancel() {
    this.#close({});
  }

  /** @param {Element | null} menu @param {string[]} chosen */
  #fill(menu, chosen) {
    const options = [...(menu?.children ?? [])].map((each) => each.cloneNode(true));
    if (this.#kind === "words") {
      options.push(Object.assign(document.createElement("button"), { className: "new-word" }));
    }
    this.#list.replaceChildren(...options);
    for (const [number, option] of [...this.#list.children].entries()) {
      const value = option.getAttribute("value");
      Object.assign(option, { id: `cell-option-${number}`, tabIndex: -1 });
      option.setAttribute("role", "option");
      option.setAttribute("aria-selected", String(value !== null && chosen.includes(value)));
    }
  }

  #filter() {
    const typed = this.#isMenu ? plain(this.#input.value) : "";
    const all = /** @type {HTMLElement[]} */ ([
      ...this.#list.querySelectorAll(":scope > :not(.new-word)"),
    ]);
    for (const option of all) option.hidden = !wordsOf(option).includes(typed);
    const exact = all.find((option) => wordsOf(option) === typed);
    const newWord = this.#list.querySelector(".new-word");
    if (newWord instanceof HTMLElement) {
      newWord.hidden = !typed || Boolean(exact);
      newWord.textContent = (this.dataset.add ?? "").replace("{word}", () =>
        this.#input.value.trim(),
      );
    }
    this.#list.hidden = !this.#options.length;
    this.#input.setAttribute("aria-expanded", String(!this.#list.hidden));
    // Picking one of several again puts it down, which a mere Enter must not do.
    const chosen = all.find((each) => this.#kind !== "several" && each.ariaSelected === "true");
    // Where a word can be added, "car" must not turn into "carrot" by itself.
    const likeliest =
      this.#kind === "words"
        ? this.#options.at(-1)
        : (all.find((option) => wordsOf(option).startsWith(typed)) ?? this.#options[0]);
    this.#activate(typed ? (exact ?? likeliest) : chosen);
  }

  /** @param {HTMLElement | undefined} option */
  #activate(option) {
    this.#active?.classList.remove("is-active");
    option?.classList.add("is-active");
    if (!option) return this.#input.removeAttribute("aria-activedescendant");
    this.#input.setAttribute("aria-activedescendant", option.id);
    option.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, shiftKey } = event;
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (event.isComposing || !(step || ["Enter", "Tab", "Escape"].includes(key))) return;
    event.preventDefault();
    const [options, active] = [this.#options, this.#active];
    if (key === "Escape") this.cancel();
    else if (step && options.length) {
      const index = active ? options.indexOf(active) + step : Math.min(step, 0);
      this.#activate(options.at(index % options.length));
    } else if (key === "Enter" && active?.matches("a, [data-do]")) active.click();
    else if (key !== "Enter" || active || !this.#isMenu || !this.#input.value) {
      const onward = {
        key: key === "Enter" ? (shiftKey ? "ArrowUp" : "ArrowDown") : key,
        shiftKey,
      };
      this.#close({ ...this.#answerOf(active), onward });
    }
  }

  /**
   * A link or an operation's button in the menu is no answer: it does what it always does.
   * @param {HTMLElement | null} option
   * @returns {Outcome}
   */
  #answerOf(option) {
    if (!this.#isMenu || option?.matches(".new-word")) {
      return this.#input.value === this.#before ? {} : { text: this.#input.value };
    }
    return option?.hasAttribute("value") ? { option } : {};
  }

  #typedAnswer() {
    return this.#input.value === this.#before ? {} : this.#answerOf(this.#active);
  }

  /** @param {Outcome} outcome */
  #close(outcome) {
    const cell = this.cell;
    if (!cell) return;
    this.cell = null;
    this.dispatchEvent(
      new CustomEvent("cell:closed", { bubbles: true, detail: { cell, ...outcome } }),
    );
    this.#input.hidden = this.#list.hidden = true;
  }
}

customElements.define("cell-editor", CellEditor);
