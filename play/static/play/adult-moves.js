// <adult-moves>: what an adult can do from the pause menu: help, skip, or take a move back.
import { keep, recall } from "../media/kept.js";

class AdultMoves extends HTMLElement {
  connectedCallback() {
    const fold = /** @type {HTMLDetailsElement} */ (this.querySelector("details"));
    fold.open = recall("adult") !== null;
    fold.addEventListener("toggle", () => keep("adult", fold.open ? "open" : null));
    document.addEventListener("table-paused", () => this.#offer());
    for (const button of this.querySelectorAll("button")) {
      button.addEventListener("click", () => this.#do(button.value));
    }
  }

  #offer() {
    const table = /** @type {HTMLElement} */ (document.querySelector(".table"));
    for (const button of this.querySelectorAll("button")) {
      button.disabled = button.value === "help" ? "over" in table.dataset : !moveFor(button.value);
    }
  }

  /** @param {string} occasion */
  #do(occasion) {
    const dialog = /** @type {HTMLDialogElement} */ (this.closest("dialog"));
    // Closing resumes the game, and that has to be on its way first.
    dialog.addEventListener("close", () => setTimeout(act, 0, occasion), { once: true });
    dialog.close();
  }
}

/** @param {string} occasion */
const moveFor = (occasion) => document.querySelector(`.table [data-when="${occasion}"]`);

/** @param {string} occasion */
function act(occasion) {
  moveFor(occasion)?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  if (occasion === "help") document.dispatchEvent(new Event("adult-help"));
}

customElements.define("adult-moves", AdultMoves);
