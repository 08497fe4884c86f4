// <feel-it>: its button opens the open card's figure in the game's own pouch.

import "../../media/pouch/feel-pouch.js";

class FeelIt extends HTMLElement {
  constructor() {
    super();
    this.addEventListener("click", () => {
      const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("#feel-it"));
      dialog.showModal();
      /** @type {HTMLElement} */ (dialog.querySelector("feel-pouch")).focus();
    });
  }
}

customElements.define("feel-it", FeelIt);
