// <game-setup>: says each choice aloud, and keeps the number of pets to what the game can seat.
import { hush, speak } from "../media/voice.js";

class GameSetup extends HTMLElement {
  /**
   * The chosen pets, oldest choice first.
   * @type {HTMLInputElement[]}
   */
  #pets = [];

  /** @type {{target: EventTarget | null, at: number}} */
  #lastTap = { target: null, at: 0 };

  connectedCallback() {
    const lang = document.documentElement.lang;
    speak({ text: this.querySelector("legend")?.textContent ?? "", lang });
    window.addEventListener("pagehide", hush);
    // Children tap twice, and the second tap must not undo the first.
    this.addEventListener("click", (event) => {
      const { target, at } = this.#lastTap;
      if (event.detail && event.target === target && event.timeStamp - at < 350) {
        event.preventDefault();
      } else {
        this.#lastTap = { target: event.target, at: event.timeStamp };
      }
    });
    this.addEventListener("change", (event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      if (input.name === "pets") this.#seat(input);
      const text = input.closest(".tile")?.querySelector("span")?.textContent?.trim();
      hush();
      if (input.checked && text) speak({ text, lang });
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
