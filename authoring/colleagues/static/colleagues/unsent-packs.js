// <unsent-packs>: in My packs, marks each card for which her changes wait in this browser.

import { Outbox } from "../authoring/outbox.js";

class UnsentPacks extends HTMLElement {
  connectedCallback() {
    const note = /** @type {HTMLTemplateElement} */ (this.querySelector("template")).content;
    for (const link of document.querySelectorAll(".pack-card > a")) {
      const pack = link.getAttribute("href")?.split("/").at(-2) ?? "";
      if (new Outbox(pack, this.dataset.editor ?? "").jobs.length) link.after(note.cloneNode(true));
    }
  }
}

customElements.define("unsent-packs", UnsentPacks);
