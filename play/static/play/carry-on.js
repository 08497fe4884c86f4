// <carry-on>: a link to the game of this pack that this device left unfinished, if there is one.
import { recall } from "../media/kept.js";

class CarryOn extends HTMLElement {
  connectedCallback() {
    const show = () => {
      const path = recall(`room:${this.dataset.pack}`);
      this.hidden = !path;
      if (path) this.querySelector("a").href = path;
      // A child who can't read knows by the pets whether the game is theirs.
      const playing = recall(`playing:${this.dataset.pack}`)?.split(" ") ?? [];
      for (const pet of this.querySelectorAll("[data-pet]")) {
        pet.hidden = !playing.includes(pet.dataset.pet);
      }
      this.dataset.pets = String(playing.length);
    };
    window.addEventListener("pageshow", show);
    show();
  }
}

customElements.define("carry-on", CarryOn);
