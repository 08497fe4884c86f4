// <race-signal>: ready, steady, go. It is seen, heard as notes and said, so it needs no voice.
//
// A table with `data-go-in="SECONDS"` starts it. The server refuses every pouch until then, and the
// table took a while to get here, so the green lamp is never early. It has data-light while it shows.
import { playEffect } from "../../media/effects.js";

const STEP_MS = 1000;
const GO_MS = 700;
const LIGHTS = ["ready", "steady", "go"];

class RaceSignal extends HTMLElement {
  /** @type {number[]} */
  #timers = [];
  #moment = "";

  connectedCallback() {
    document.addEventListener("table-changed", () => this.#follow());
    this.#follow();
  }

  #follow() {
    const table = /** @type {HTMLElement} */ (document.querySelector(".table"));
    const seconds = table.querySelector("[data-go-in]")?.getAttribute("data-go-in");
    const moment = table.dataset.moment ?? "";
    if (moment === this.#moment) {
      // This device heard late of the start, and the others are off already.
      if (!seconds && this.#isCounting) this.#count(0);
      return;
    }
    this.#moment = moment;
    if (seconds) this.#count(Number(seconds) * 1000);
    else this.#stop();
  }

  get #isCounting() {
    return this.matches('[data-light]:not([data-light="go"])');
  }

  /** @param {number} left milliseconds until the green lamp */
  #count(left) {
    this.#stop();
    const begun = Math.max(0, LIGHTS.length - 1 - Math.ceil(left / STEP_MS));
    this.#show(LIGHTS[begun]);
    for (let step = begun + 1; step < LIGHTS.length; step++) {
      const at = left - (LIGHTS.length - 1 - step) * STEP_MS;
      this.#timers.push(setTimeout(() => this.#show(LIGHTS[step]), at));
    }
    this.#timers.push(setTimeout(() => this.#stop(), left + GO_MS));
  }

  /** @param {string} light */
  #show(light) {
    this.dataset.light = light;
    playEffect(light === "go" ? "go" : "steady");
    document.dispatchEvent(new CustomEvent("radio-say", { detail: light }));
  }

  #stop() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    delete this.dataset.light;
  }
}

customElements.define("race-signal", RaceSignal);
