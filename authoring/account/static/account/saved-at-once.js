// <saved-at-once>: sends the form that it holds at each change, as the studio's fields are.

class SavedAtOnce extends HTMLElement {
  /** One after the other, so that the last change is the one that stays. */
  #sending = Promise.resolve();

  connectedCallback() {
    this.addEventListener("change", () => {
      this.#sending = this.#sending.then(() => this.#send());
    });
  }

  async #send() {
    const form = /** @type {HTMLFormElement} */ (this.querySelector("form"));
    const status = /** @type {HTMLElement} */ (this.querySelector("[role=status]"));
    status.textContent = "";
    const sending = { method: "POST", body: new FormData(form), keepalive: true };
    const answer = form.reportValidity() && (await fetch(form.action, sending).catch(() => null));
    // An expired login leads elsewhere.
    const isSaved = answer?.ok && new URL(answer.url).pathname === this.dataset.page;
    status.textContent = (isSaved ? this.dataset.saved : this.dataset.failed) ?? "";
  }
}

customElements.define("saved-at-once", SavedAtOnce);
