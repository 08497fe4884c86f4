// <copy-button>: copies the text of the field that it holds.

class CopyButton extends HTMLElement {
  connectedCallback() {
    this.querySelector("button")?.addEventListener("click", () => this.#copy());
  }

  async #copy() {
    const input = /** @type {HTMLInputElement} */ (this.querySelector("input, textarea"));
    const status = /** @type {HTMLElement} */ (this.querySelector("[role=status]"));
    input.select();
    let isCopied = true;
    try {
      await navigator.clipboard.writeText(input.value);
    } catch {
      // A plain school network has no HTTPS, and so no clipboard but the old one.
      isCopied = document.execCommand("copy");
    }
    status.textContent = (isCopied ? this.dataset.copied : this.dataset.failed) ?? "";
  }
}

customElements.define("copy-button", CopyButton);
