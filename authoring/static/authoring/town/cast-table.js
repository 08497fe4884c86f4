// <cast-table>: shows the server's preview of a chosen or pasted table, again after each change.

import { morph } from "../morph.js";
import { ask, inWords } from "./files/asking.js";
import { fileDialog, parsed } from "./files/file-dialog.js";

const TYPING_PAUSE = 350;

class CastTable extends HTMLElement {
  #isReady = false;
  #asked = 0;
  #timer = 0;

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.querySelector(selector));
  }

  connectedCallback() {
    if (this.#isReady) return;
    this.#isReady = true;
    const box = /** @type {HTMLTextAreaElement} */ (this.#part("textarea"));
    const dialog = fileDialog(this, {
      operation: "import_cast",
      take: ([file]) => {
        box.value = "";
        this.#read(file, file.name);
      },
      clear: () => {
        box.value = "";
        this.#clear();
      },
    });
    // The caret ends up after the last cell, but she wants to see the names.
    box.addEventListener("paste", () => setTimeout(() => box.scrollTo(0, 0)));
    box.addEventListener("input", () => {
      if (!dialog.open) dialog.showModal();
      clearTimeout(this.#timer);
      if (!box.value.trim()) return this.#clear();
      this.#asked += 1;
      this.#part("[data-shown]").ariaBusy = "true";
      this.#timer = setTimeout(() => this.#read(new Blob([box.value]), ""), TYPING_PAUSE);
    });
    this.#part("[data-shown]").addEventListener("change", ({ target }) => {
      const { form, name, type } = /** @type {HTMLInputElement} */ (target);
      if (form && type !== "text") this.#show([...new FormData(form), ["changed", name]]);
    });
  }

  #clear() {
    this.#asked += 1;
    this.#part("[data-shown]").replaceChildren();
    this.#part("[role=status]").textContent = "";
  }

  /** @param {Blob} table @param {string} name */
  #read(table, name) {
    const mode = this.querySelector("[name=mode]:checked")?.getAttribute("value") ?? "";
    this.#part("[role=status]").textContent = this.dataset.reading ?? "";
    // Enough for the server to see that a file is past its limit.
    const file = new File([table.slice(0, Number(this.dataset.tableLimit) + 1)], "table");
    this.#show(Object.entries({ file, mode }), name);
  }

  /** @param {[string, string | File][]} fields @param {string} [news] */
  async #show(fields, news = "") {
    const shown = this.#part("[data-shown]");
    const turn = ++this.#asked;
    shown.ariaBusy = "true";
    const fresh = await ask(this.dataset, this.dataset.preview, fields)
      .then(parsed)
      .catch((error) => inWords(this.dataset, error));
    if (turn !== this.#asked) return;
    this.#part("[role=status]").textContent = typeof fresh === "string" ? fresh : news;
    if (typeof fresh !== "string") {
      fresh.dataset.shown = "";
      morph(shown, fresh);
    }
    // The controls show what the server last said, which is what would be imported.
    shown.querySelector("form")?.reset();
    shown.ariaBusy = null;
  }
}

customElements.define("cast-table", CastTable);
