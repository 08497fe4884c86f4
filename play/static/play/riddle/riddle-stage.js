// <riddle-stage>: shows a new hint large before it flies to the others, and cheers. The table takes
// taps all the while.
import { playEffect } from "../../media/effects.js";
import {
  at,
  BOUNCE,
  centre,
  keepLooping,
  middleOf,
  perform,
  play,
  propOf,
  sparkle,
} from "../acting.js";
import { cheer } from "./cheering.js";

const SHOWING_MS = 1700;

class RiddleStage extends HTMLElement {
  connectedCallback() {
    document.addEventListener("table-changed", (event) => this.#changed(event.detail));
    document.addEventListener("radio-line", (event) => this.#mark(event.detail.element.id));
    document.addEventListener("radio-quiet", () => this.#mark(""));
  }

  /** @param {import("../live/shown-table.js").Change} change */
  #changed({ before, isNew }) {
    const table = /** @type {HTMLElement} */ (document.querySelector(".table"));
    const told = [...table.querySelectorAll(".told")];
    keepLooping(table);
    if ("refused" in table.dataset) playEffect("oops");
    told.at(-1)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (!isNew) return;
    if ("over" in table.dataset) cheer(table);
    else if (told.length > before.querySelectorAll(".told").length) this.#present(told.at(-1));
    else if (table.querySelector("[data-fresh][data-code=riddle_well_done]"))
      sparkle(middleOf(table.querySelector(".wall")), { reach: 0.3, count: 9 });
  }

  /** @param {Element} hint */
  #present(hint) {
    const picture = hint.querySelector(".pictures");
    const [middle, place] = [centre(), middleOf(picture)];
    if (!place) return;
    const prop = propOf(picture.lastElementChild);
    prop.classList.toggle("untrue", hint.matches(".untrue"));
    const held = (offset) => ({ ...at(middle, 1.25), offset });
    perform(prop, [at(middle, 0.1), held(0.18), held(0.7), at(place, 0.25)], SHOWING_MS);
    sparkle(middle, { reach: 0.26 });
    play(hint, { scale: [0, 1] }, 350, { delay: SHOWING_MS - 200, easing: BOUNCE });
  }

  /** A child who can't read hears each question, and sees which picture it belongs to. */
  #mark(line) {
    for (const each of document.querySelectorAll(".offer, .told")) {
      const lines = (each.dataset.offer ?? each.dataset.say).split(" ");
      each.classList.toggle("now", lines.at(-1) === line);
    }
  }
}

customElements.define("riddle-stage", RiddleStage);
