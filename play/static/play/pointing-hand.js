// <pointing-hand>: decides when the hand that every table holds is seen. hand.css shows it.
import { keep, recall } from "../media/kept.js";

class PointingHand extends HTMLElement {
  connectedCallback() {
    document.addEventListener("radio-nudge", () => this.#offer());
    document.addEventListener("adult-help", () => this.#offer());
    document.addEventListener("table-changed", (event) => {
      // An answer that changes nothing, such as the one to a second tap, takes no help away.
      if (event.detail.isNew) this.#begin();
      else if (this.#hasPrompts && document.querySelector(".table[data-refused]")) this.#offer();
    });
    this.#begin();
  }

  get #hasPrompts() {
    return !document.querySelector(".table [data-no-prompts]");
  }

  /** Little ones always have the hand, and so has everyone in a device's first game. */
  #begin() {
    const taught = `taught:${this.dataset.game}`;
    if (document.querySelector(".table[data-over]")) keep(taught, "yes");
    const isLittle = document.querySelector(".table [data-level=little]") !== null;
    document.body.classList.toggle("hand", this.#hasPrompts && (isLittle || !recall(taught)));
    document.body.classList.remove("nudged");
  }

  #offer() {
    document.body.classList.add("hand", "nudged");
  }
}

customElements.define("pointing-hand", PointingHand);
