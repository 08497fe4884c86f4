// <print-cards>: prints the page, and tells the server which address is now on paper.

class PrintCards extends HTMLElement {
  connectedCallback() {
    const form = /** @type {HTMLFormElement} */ (this.querySelector("form"));
    this.querySelector("button")?.addEventListener("click", () => window.print());
    window.addEventListener("beforeprint", () => {
      fetch(form.action, { method: "POST", body: new FormData(form), keepalive: true });
    });
  }
}

customElements.define("print-cards", PrintCards);
