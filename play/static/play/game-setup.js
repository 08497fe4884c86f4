// <game-setup>: says each choice aloud, and keeps the number of pets to what the game can seat.
import { hush, speak } from "../media/voice.js";

class GameSetup extends HTMLElement {
  /**
   * The chosen pets, oldest choice first.
   * @type {HTMLInputElement[]}
   */
  #pets = [];

  connectedCallback() {
    this.addEventListener("change", (event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      if (input.name === "pets") this.#seat(input);
      const text = input.closest(".tile")?.querySelector("span")?.textContent?.trim();
      hush();
      if (input.checked && text) speak({ text, lang: document.documentElement.lang });
    });
  }

  /** @param {HTMLInputElement} tapped */
  #seat(tapped) {
    const all = /** @type {HTMLInputElement[]} */ ([...this.querySelectorAll('[name="pets"]')]);
    if (!all.some((pet) => pet.checked)) tapped.checked = true;
    const others = all.filter((pet) => pet !== tapped);
    this.#pets = [...new Set([...this.#pets, ...others, tapped])].filter((pet) => pet.checked);
    if (this.#pets.length > Number(this.dataset.mostPets)) {
      const [first] = this.#pets.splice(0, 1);
      first.checked = false;
    }
  }
}

customElements.define("game-setup", GameSetup);
