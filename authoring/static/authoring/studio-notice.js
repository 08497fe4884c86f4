// <studio-notice>: says what was just done or refused, with a button that takes it back.

const READING_TIME = 8000;

export class StudioNotice extends HTMLElement {
  #timer = 0;

  connectedCallback() {
    this.querySelector("[data-dismiss]")?.addEventListener("click", () => this.dismiss());
  }

  /**
   * A refusal stays until she has dealt with it.
   * @param {string} words
   * @param {{offer: string, isRefusal: boolean}} options
   */
  say(words, { offer, isRefusal }) {
    this.dismiss();
    this.dataset.kind = isRefusal ? "refusal" : "news";
    this.querySelector("p")?.append(words);
    for (const button of this.querySelectorAll("button")) {
      button.hidden = "do" in button.dataset && button.dataset.do !== offer;
    }
    if (!isRefusal) this.#timer = setTimeout(() => this.dismiss(), READING_TIME);
  }

  dismiss() {
    clearTimeout(this.#timer);
    delete this.dataset.kind;
    this.querySelector("p")?.replaceChildren();
    for (const button of this.querySelectorAll("button")) button.hidden = true;
  }
}

customElements.define("studio-notice", StudioNotice);
