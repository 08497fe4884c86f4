// <pairs-stage>: uncovers the secret card only straight after the look away, and cheers.
import { playEffect } from "../../media/effects.js";
import { play } from "../acting.js";
import { cheer } from "../riddle/cheering.js";

/** @param {Element} table */
const phaseOf = (table) => table.querySelector(".wall-table")?.getAttribute("data-phase");

class PairsStage extends HTMLElement {
  async connectedCallback() {
    document.addEventListener("table-changed", (event) => this.#changed(event.detail));
    document.addEventListener("radio-line", (event) => this.#mark(event.detail.element.id));
    document.addEventListener("radio-quiet", () => this.#mark(""));
    await customElements.whenDefined("game-table");
    this.#guardCard();
  }

  /** @param {import("../live/shown-table.js").Change} change */
  #changed({ before, isNew }) {
    const table = /** @type {HTMLElement} */ (document.querySelector(".table"));
    const [was, is] = [phaseOf(before), phaseOf(table)];
    if (was !== is) document.body.classList.toggle("looked-away", was === "away" && is === "show");
    this.#guardCard();
    if ("refused" in table.dataset) playEffect("oops");
    if (!isNew || was === is) return;
    if (is === "found" || is === "over") cheer(table);
    else if (is === "show" && table.querySelector(".secret")) {
      playEffect("flip");
      play(table.querySelector(".secret"), { scale: ["0 1.1", "1 1"] }, 350);
    }
  }

  /** After a reload, or a move that was taken back, the partner may be looking. */
  #guardCard() {
    if (!document.body.matches(".looked-away"))
      document.querySelector("game-table").sendWhen("cover");
  }

  /** @param {string} line */
  #mark(line) {
    for (const idea of document.querySelectorAll(".idea")) {
      idea.classList.toggle("now", idea.dataset.say.split(" ").at(-1) === line);
    }
  }
}

customElements.define("pairs-stage", PairsStage);
