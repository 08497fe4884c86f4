// <pause-menu>: stops the game, and holds the mute button and the way home.
import { isMuted, setMuted } from "../media/voice.js";

class PauseMenu extends HTMLElement {
  async connectedCallback() {
    await customElements.whenDefined("game-table");
    const table = document.querySelector("game-table");
    const dialog = this.querySelector("dialog");
    const mute = this.querySelector("[data-mute]");

    const markPage = () => document.body.classList.toggle("in-pause", dialog.open);
    const open = () => {
      if (!dialog.open) dialog.showModal();
      markPage();
      document.dispatchEvent(new Event("table-paused"));
    };
    const openIfPaused = () => table.querySelector("[data-paused]") && open();

    this.querySelector("[data-pause]").addEventListener("click", () => {
      open();
      table.sendWhen("pause");
    });
    this.querySelector("[data-resume]").addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", markPage);
    dialog.addEventListener("close", () => table.sendWhen("resume"));
    document.addEventListener("table-changed", openIfPaused);
    openIfPaused();

    mute.setAttribute("aria-pressed", String(isMuted()));
    mute.addEventListener("click", () => {
      setMuted(!isMuted());
      mute.setAttribute("aria-pressed", String(isMuted()));
    });
  }
}

customElements.define("pause-menu", PauseMenu);
