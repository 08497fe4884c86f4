// <game-setup>: says each choice aloud, and keeps the number of pets to what the game can seat.
import { announce, hush } from "../media/voice.js";
import { isSecondTap } from "./second-taps.js";

class GameSetup extends HTMLElement {
  /**
   * The chosen pets, oldest choice first.
   * @type {HTMLInputElement[]}
   */
  #pets = [];

  connectedCallback() {
    announce(this.querySelector("legend")?.textContent ?? "");
    window.addEventListener("pagehide", hush);
    this.addEventListener("click", (event) => {
      if (isSecondTap(event, event.target)) event.preventDefault();
    });
    this.addEventListener("change", (event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      if (input.name === "pets") this.#seat(input);
      const text = input.closest(".tile")?.querySelector("span")?.textContent?.trim();
      hush();
      if (input.checked && text) announce(text);
    });
  }

  /** @param {HTMLInputElement} tapped */
  #seat(tapped) {
    const all = /** @type {HTMLInputElement[]} */ ([...this.querySelectorAll('[name="pets"]')]);
    const playing = all.filter((pet) => pet.checked).length;
    if (playing < Number(this.dataset.fewestPets)) tapped.checked = true;
    const others = all.filter((pet) => pet !== tapped);
    this.#pets = [...new Set([...this.#pets, ...others, tapped])].filter((pet) => pet.checked);
    if (this.#pets.length > Number(this.dataset.mostPets)) {
      const [first] = this.#pets.splice(0, 1);
      first.checked = false;
    }
  }
}

customElements.define("game-setup", GameSetup);
