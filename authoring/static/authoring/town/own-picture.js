// <own-picture>: uploads the picture that is chosen or dropped, and asks the studio to use it.

import { edit } from "../to-studio.js";
import { inWords } from "./files/asking.js";
import { upload } from "./files/uploading.js";

class OwnPicture extends HTMLElement {
  constructor() {
    super();
    this.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("[data-choose]")) {
        this.querySelector("input")?.click();
      }
    });
    this.addEventListener("change", ({ target }) => {
      const input = /** @type {HTMLInputElement} */ (target);
      this.#send(input.files?.[0]);
      input.value = "";
    });
    this.addEventListener("dragover", (event) => event.preventDefault());
    this.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#send(event.dataTransfer?.files[0]);
    });
  }

  /** @param {File | undefined} file */
  async #send(file) {
    if (!file) return;
    // She may have moved on to another page by the time that it is ready.
    const studio = /** @type {HTMLElement} */ (this.closest("pack-studio"));
    const status = /** @type {HTMLElement} */ (this.querySelector("[role=status]"));
    const data = { ...this.dataset };
    status.textContent = data.sending ?? "";
    try {
      edit(studio, { do: "set_own_picture", place: data.at, ticket: await upload(data, file) });
    } catch (error) {
      const words = `${file.name}: ${inWords(data, error)}`;
      studio.querySelector("studio-notice")?.say(words, { offer: "", isRefusal: true });
    }
    status.textContent = "";
  }
}

customElements.define("own-picture", OwnPicture);
