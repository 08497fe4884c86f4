/**
 * <print-desk> sends the form again for as long as the kit's standing asks for that, and while the
 * network is away. A kit that no longer answers to the choices can't be opened meanwhile.
 */

const MS_AFTER_A_FAULT = 3000;

class PrintDesk extends HTMLElement {
  #timer = 0;
  #wasDealtAgain = false;

  connectedCallback() {
    const kit = /** @type {HTMLElement} */ (this.querySelector("#kit"));
    this.querySelector("#choices")?.addEventListener("change", () => {
      kit.inert = true;
    });
    kit.addEventListener("click", (event) => {
      if (/** @type {Element} */ (event.target).closest("[data-deal-again]")) this.#dealAgain();
    });
    this.addEventListener("htmx:beforeRequest", () => clearTimeout(this.#timer));
    this.addEventListener("htmx:afterSwap", () => {
      kit.inert = false;
      this.#showCutOff(false);
      this.#announce(kit.querySelector("h2")?.textContent?.trim() ?? "");
      this.#giveFocusBack();
      this.#askIfWanted();
    });
    this.addEventListener("htmx:sendError", () => this.#tryAgain());
    this.addEventListener("htmx:responseError", (event) => {
      // The pack is no longer open, and the page itself will say so.
      if (/** @type {CustomEvent} */ (event).detail.xhr.status === 404) location.reload();
      else this.#tryAgain();
    });
    // By then htmx has seen the form.
    if (document.readyState === "complete") this.#askIfWanted();
    else window.addEventListener("load", () => this.#askIfWanted());
  }

  #dealAgain() {
    const deal = /** @type {HTMLInputElement} */ (this.querySelector("[name=deal]"));
    deal.value = String((Number(deal.value) % Number(deal.max)) + 1);
    deal.dispatchEvent(new Event("change", { bubbles: true }));
    this.#wasDealtAgain = true;
  }

  /** The button went with the old kit, so the keyboard is put on the new one's. */
  #giveFocusBack() {
    const button = this.querySelector("[data-deal-again]");
    if (!(this.#wasDealtAgain && button instanceof HTMLElement)) return;
    this.#wasDealtAgain = false;
    if (document.activeElement === document.body) button.focus();
  }

  #askIfWanted() {
    const ms = this.querySelector("[data-ask-in]")?.getAttribute("data-ask-in");
    if (ms) this.#askIn(Number(ms));
  }

  #tryAgain() {
    this.#showCutOff(true);
    this.#askIn(MS_AFTER_A_FAULT);
  }

  /** @param {number} ms */
  #askIn(ms) {
    clearTimeout(this.#timer);
    const ask = () => this.querySelector("#choices")?.dispatchEvent(new Event("ask"));
    this.#timer = setTimeout(ask, ms);
  }

  /** @param {string} news */
  #announce(news) {
    const status = this.querySelector(":scope > [role=status]");
    if (status && status.textContent !== news) status.textContent = news;
  }

  /** @param {boolean} isCutOff */
  #showCutOff(isCutOff) {
    this.querySelector("[data-cut-off]")?.toggleAttribute("hidden", !isCutOff);
  }
}

customElements.define("print-desk", PrintDesk);
