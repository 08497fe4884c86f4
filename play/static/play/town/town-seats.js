// <town-seats>: what a device does in a town of several: it waits, is called, and hears who left.
import { playEffect } from "../../media/effects.js";
import { play } from "../acting.js";

const TRICKS = [
  { translate: ["0 0", "0 -60%", "0 0", "0 -25%", "0 0"] },
  { rotate: ["0deg", "-18deg", "18deg", "-10deg", "0deg"] },
  { translate: ["0 0", "0 -70%", "0 0"], rotate: ["0deg", "180deg", "360deg"] },
  { scale: ["1 1", "-1 1", "1 1", "-1 1", "1 1"] },
];

/** @param {ParentNode} table */
const awayAt = (table) => [...table.querySelectorAll("[data-away]")].map((pet) => pet.dataset.away);

class TownSeats extends HTMLElement {
  #wasWaiting = false;
  #tricks = 0;

  async connectedCallback() {
    await customElements.whenDefined("game-table");
    // On its way down, so that the news is in the page before the radio looks for lines.
    document.addEventListener("table-changed", (event) => this.#changed(event.detail), true);
    document.addEventListener("click", ({ target }) => {
      const pet = target instanceof Element && target.closest(".me")?.firstElementChild;
      if (pet) play(pet, TRICKS[this.#tricks++ % TRICKS.length], 700);
    });
    this.#wait();
  }

  get #table() {
    return /** @type {HTMLElement} */ (document.querySelector("game-table"));
  }

  /** @param {import("../live/shown-table.js").Change} change */
  #changed({ before, isNew }) {
    const table = this.#table;
    const isOver = table.querySelector("[data-over]") !== null;
    if (this.#wasWaiting && !("waiting" in table.dataset) && !isOver) playEffect("right");
    this.#wait();
    if (!isNew) return;
    const [was, now] = isOver ? [[], []] : [awayAt(before), awayAt(table)];
    const line = (pet, kind) =>
      this.querySelector(`[data-pet="${pet}"]`).content.querySelector(kind).cloneNode(true);
    this.querySelector(".seat-news").replaceChildren(
      ...now.filter((pet) => !was.includes(pet)).map((pet) => line(pet, ".away")),
      ...was.filter((pet) => !now.includes(pet)).map((pet) => line(pet, ".back")),
    );
  }

  /** Every player may turn the cards. All else would only be refused. */
  #wait() {
    const table = this.#table;
    this.#wasWaiting = "waiting" in table.dataset;
    if (!this.#wasWaiting) return;
    const others = table.dataset.seats ? "button[data-move]:not(.card)" : "button[data-move]";
    for (const button of table.querySelectorAll(others)) button.disabled = true;
  }
}

customElements.define("town-seats", TownSeats);
