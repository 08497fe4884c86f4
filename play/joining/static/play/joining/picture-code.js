// <picture-code>: gathers tapped pictures in its slots, and sends them when all are filled.

class PictureCode extends HTMLElement {
  /** @type {HTMLButtonElement[]} */
  #tapped = [];

  connectedCallback() {
    const keys = [...this.querySelectorAll(".keys button")];
    for (const key of keys) key.addEventListener("click", () => this.#add(key));
    this.querySelector("[data-undo]")?.addEventListener("click", () => {
      this.#tapped.pop();
      this.#show();
    });
    // A wrong code stays in sight, to be compared with the right one.
    const wrong = [...(this.dataset.tapped ?? "")];
    this.#tapped = wrong.flatMap((letter) => keys.filter((key) => key.value === letter));
    this.#show();
  }

  get #slots() {
    return [...this.querySelectorAll(".slots li")];
  }

  /** @param {HTMLButtonElement} key */
  #add(key) {
    const isFull = () => this.#tapped.length >= this.#slots.length;
    // No code has the same picture twice in a row.
    if (key === this.#tapped.at(-1) && !(isFull() && "tapped" in this.dataset)) return;
    if (isFull()) this.#tapped = [];
    delete this.dataset.tapped;
    this.#tapped.push(key);
    this.#show();
    if (!isFull()) return;
    const form = /** @type {HTMLFormElement} */ (this.querySelector("form.tapped"));
    form.elements.code.value = this.#tapped.map((each) => each.value).join("");
    form.submit();
  }

  #show() {
    for (const [place, slot] of this.#slots.entries()) {
      const key = this.#tapped[place];
      const name = Object.assign(document.createElement("span"), {
        className: "visually-hidden",
        textContent: key?.dataset.name ?? "",
      });
      slot.replaceChildren(...(key ? [key.firstElementChild.cloneNode(true), name] : []));
      slot.classList.toggle("next", place === this.#tapped.length);
    }
  }
}

customElements.define("picture-code", PictureCode);
