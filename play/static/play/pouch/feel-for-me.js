// <feel-for-me>: its button sends a fingertip round the figure in the pouch beside it.

class FeelForMe extends HTMLElement {
  constructor() {
    super();
    this.addEventListener("click", () =>
      this.parentElement?.querySelector("feel-pouch")?.feelForMe(),
    );
  }
}

customElements.define("feel-for-me", FeelForMe);
