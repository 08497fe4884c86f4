// <to-preview>: once its link has been followed, the preview's main button has the focus.
// On a phone that also brings the preview into sight, from below the form.

class ToPreview extends HTMLElement {
  constructor() {
    super();
    this.addEventListener("click", () =>
      document.addEventListener("studio:answered", goToPreview, { once: true }),
    );
  }
}

function goToPreview() {
  const preview = document.querySelector(".preview");
  preview?.scrollIntoView({ block: "nearest" });
  /** @type {HTMLElement | null | undefined} */ (preview?.querySelector(".primary"))?.focus();
}

customElements.define("to-preview", ToPreview);
