// <feel-for-me>: its button sends a fingertip round the figure in the pouch in hand.

class FeelForMe extends HTMLElement {
  constructor() {
    super();
    this.addEventListener("click", () => document.querySelector("feel-pouch")?.feelForMe());
  }
}

customElements.define("feel-for-me", FeelForMe);
