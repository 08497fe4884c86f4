// <room-door>: sends its form unasked, once somebody is looking at the page.
import { knownTokens } from "./remembered.js";

class RoomDoor extends HTMLElement {
  connectedCallback() {
    const form = /** @type {HTMLFormElement} */ (this.querySelector("form"));
    form.elements.known.value = knownTokens();
    // Whoever comes here by the Back button must be able to go on back.
    if (performance.getEntriesByType("navigation")[0]?.type === "back_forward") return;
    const enter = () => {
      if (document.hidden || document.prerendering) return;
      waiting.abort();
      form.submit();
    };
    const waiting = new AbortController();
    for (const type of ["visibilitychange", "prerenderingchange"]) {
      document.addEventListener(type, enter, { signal: waiting.signal });
    }
    enter();
  }
}

customElements.define("room-door", RoomDoor);
