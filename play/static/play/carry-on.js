// <carry-on>: a link to the game of this pack that this device left unfinished, if there is one.
import { recall } from "../media/kept.js";

class CarryOn extends HTMLElement {
  connectedCallback() {
    const show = () => {
      const path = recall(`room:${this.dataset.pack}`);
      this.hidden = !path;
      if (path) this.querySelector("a").href = path;
    };
    window.addEventListener("pageshow", show);
    show();
  }
}

customElements.define("carry-on", CarryOn);
