// <cell-grid>: makes a table of plain cells behave like a small spreadsheet. Each change is sent as
// the operation `data-sets`, with the cell's place, and is shown at once until the answer is in.

import { edit } from "../to-studio.js";
import "./cell-editor.js";
import { kindOf, labelOf, menuOf, next, uncover } from "./grid/cells.js";

/** @typedef {import("./grid/cells.js").Cell} Cell */
/** @typedef {import("./cell-editor.js").Outcome} Outcome */

/** @param {Element} cell */
const isLocked = (cell) => cell.closest("[aria-readonly]") !== null;

class CellGrid extends HTMLElement {
  /** @type {Cell | null} */
  #current = null;
  /** By place. @type {Map<string, {value: string, shown: Node[]}>} */
  #unsaved = new Map();
  /** After Escape, Tab leaves the table. */
  #letsGo = false;
  #listening = new AbortController();

  get #editor() {
    return /** @type {import("./cell-editor.js").CellEditor} */ (this.querySelector("cell-editor"));
  }

  connectedCallback() {
    this.#listening = new AbortController();
    /** @type {(on: EventTarget, type: string, run: (event: any) => void, capture?: boolean) => void} */
    const listen = (on, type, run, capture = false) =>
      on.addEventListener(type, run, { signal: this.#listening.signal, capture });
    listen(this, "focusin", ({ target }) => this.#onFocus(target));
    listen(this, "click", ({ target }) => this.#onClick(target));
    listen(this, "keydown", (event) => this.#onKey(event));
    listen(this, "cell:closed", ({ detail }) => this.#onClosed(detail));
    listen(this, "scroll", () => this.#editor.follow(), true);
    listen(document, "copy", (event) => this.#onCopy(event));
    listen(document, "paste", (event) => this.#onPaste(event));
    listen(document, "studio:answered", ({ detail }) => this.#onAnswer(detail.do));
    listen(window, "pagehide", () => this.#editor.leave());
    this.#offerToTab();
  }

  disconnectedCallback() {
    this.#listening.abort();
  }

  /** @param {Element | null} target @returns {Cell | null} */
  #cellOf(target) {
    return this.contains(target) ? (target?.closest("th, td") ?? null) : null;
  }

  /** One cell at a time is a stop for Tab. An answer of the server takes that away. */
  #offerToTab() {
    if (!this.#current?.isConnected)
      this.#current = this.querySelector("tbody th") ?? this.querySelector("th");
    for (const cell of this.querySelectorAll("table [tabindex='0']")) cell.tabIndex = -1;
    if (this.#current) this.#current.tabIndex = 0;
  }

  /** @param {Element} target */
  #onFocus(target) {
    const cell = this.#cellOf(target);
    if (!cell) return;
    this.#current = cell;
    this.#letsGo = false;
    this.#offerToTab();
    // Under a finger the table must hold still, or the tap would end on another cell.
    if (!cell.matches(":active")) uncover(cell);
  }

  /** @param {Element} target */
  #onClick(target) {
    const opens = /** @type {HTMLElement | null} */ (target.closest("[data-opens]"))?.dataset.opens;
    const cell = opens ? this.#at(opens) : this.#cellOf(target);
    if (cell && !target.closest("a")) this.#edit(cell);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [cell, { key }] = [this.#cellOf(/** @type {Element} */ (event.target)), event];
    if (!cell || (key === "Tab" && this.#letsGo)) return;
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const target = next(cell, event);
    this.#letsGo = key === "Escape" || (this.#letsGo && key === "Shift");
    if (target) target.focus({ preventScroll: true });
    else if (key === "ArrowDown" || key === "ArrowUp") this.#turnPage(cell, key);
    else if (["Enter", "F2", " "].includes(key)) this.#edit(cell);
    else if (key === "Delete" || key === "Backspace") this.#clear(cell);
    else if ([...key].length === 1 && !isShortcut) this.#edit(cell, key);
    else if (key === "Dead" || key === "Process") return this.#edit(cell, "");
    else return;
    event.preventDefault();
  }

  /** @param {Cell} cell @param {string} [typed] */
  #edit(cell, typed) {
    const kind = kindOf(cell);
    const menu = this.querySelector(`[data-list="${CSS.escape(menuOf(cell) ?? "")}"]`);
    if (!kind) return;
    if (kind === "link") return typed ?? cell.querySelector("a")?.click();
    if (isLocked(cell)) return;
    cell.focus({ preventScroll: true });
    uncover(cell);
    if (kind === "tick" && (typed === undefined || typed === "x")) {
      const value = !typed && cell.dataset.value === "True" ? "False" : "True";
      this.#pick(cell, /** @type {HTMLElement} */ (menu?.querySelector(`[value=${value}]`)));
    } else {
      const how = { kind: kind === "tick" ? "menu" : kind, label: labelOf(cell), menu, typed };
      this.#editor.open(cell, how);
    }
  }

  /** @param {Outcome & {cell: Cell}} outcome */
  #onClosed({ cell, text, option, onward, hasLeft }) {
    if (!cell.isConnected) return;
    if (option) this.#pick(cell, option);
    else if (text !== undefined) this.#send(cell, { text }, text, [new Text(text)]);
    if (!hasLeft) ((onward && next(cell, onward)) || cell).focus({ preventScroll: true });
  }

  /** @param {Cell} cell @param {HTMLElement} option */
  #pick(cell, option) {
    const value = option.getAttribute("value") ?? "";
    const shown = [...option.childNodes].filter((node) => node.nodeName !== "SMALL");
    if (value !== cell.dataset.value || kindOf(cell) === "several") {
      this.#send(cell, { value }, value, shown);
    }
  }

  /** @param {Cell} cell */
  #clear(cell) {
    if (cell.dataset.value && !isLocked(cell)) this.#send(cell, { value: "", text: "" }, "", []);
  }

  /** @param {Cell} cell @param {object} fields @param {string} value @param {Node[]} shown */
  #send(cell, fields, value, shown) {
    const place = cell.dataset.spot ?? "";
    if (kindOf(cell) !== "several") this.#unsaved.set(place, { value, shown });
    this.#showUnsaved();
    edit(this, { do: this.dataset.sets, place, ...fields });
  }

  #showUnsaved() {
    for (const [place, { value, shown }] of this.#unsaved) {
      this.#at(place)?.replaceChildren(...shown.map((node) => node.cloneNode(true)));
      this.#at(place)?.setAttribute("data-value", value);
    }
  }

  /** @param {string | undefined} done */
  async #onAnswer(done) {
    // The studio says what is still waiting just after it has told of the answer.
    await null;
    if (this.closest("pack-studio")?.getAttribute("data-state") === "saved") this.#unsaved.clear();
    this.#showUnsaved();
    this.#offerToTab();
    this.#editor.follow();
    const cell = this.#cellOf(document.activeElement);
    const isNew = done === "add_child" || done === "add_trait";
    if (cell && isNew && !cell.dataset.value && kindOf(cell) === "text") this.#edit(cell);
  }

  /** Past the last row lies the next page's first. @param {Cell} cell @param {string} key */
  #turnPage(cell, key) {
    const here = this.querySelector(".grid-pages [aria-current]");
    const link = key === "ArrowDown" ? here?.nextElementSibling : here?.previousElementSibling;
    if (!(link instanceof HTMLAnchorElement)) return;
    const column = cell.cellIndex;
    const arrive = () =>
      setTimeout(() => {
        const { rows } = /** @type {HTMLTableSectionElement} */ (this.querySelector("tbody"));
        rows[key === "ArrowDown" ? 0 : rows.length - 1]?.cells[column]?.focus();
      });
    document.addEventListener("studio:answered", arrive, { once: true });
    link.click();
  }

  /** @param {ClipboardEvent} event */
  #onCopy(event) {
    const cell = this.#cellOf(document.activeElement);
    if (!cell || getSelection()?.toString()) return;
    event.clipboardData?.setData(
      "text/plain",
      (cell.querySelector("bdi") ?? cell).textContent ?? "",
    );
    event.preventDefault();
  }

  /** @param {ClipboardEvent} event */
  #onPaste(event) {
    const text = (event.clipboardData?.getData("text/plain") ?? "").replace(/[\r\n]+$/, "");
    const isBlock = /[\t\r\n]/.test(text);
    const cell = this.#cellOf(document.activeElement) ?? (isBlock ? this.#editor.cell : null);
    if (!this.dataset.pastes || !text || !cell?.matches("tbody [data-spot]") || isLocked(cell))
      return;
    event.preventDefault();
    this.#editor.cancel();
    // A whole table may have a header and columns of its own, which the import asks about.
    const isTable = cell.matches(".name-cell") && text.includes("\t") && /[\r\n]/.test(text);
    const importer = isTable && document.querySelector("cast-table textarea");
    if (importer instanceof HTMLTextAreaElement) {
      importer.value = text;
      importer.dispatchEvent(new Event("input"));
    } else edit(this, { do: this.dataset.pastes, place: cell.dataset.spot, text });
  }

  /** @param {string} place @returns {Cell | null} */
  #at(place) {
    return this.querySelector(`table [data-spot="${CSS.escape(place)}"]`);
  }
}

customElements.define("cell-grid", CellGrid);
