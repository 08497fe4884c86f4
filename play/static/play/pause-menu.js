// <pause-menu>: stops the game, and holds the buttons for sound and the way home.
// In a room of several devices the game goes on, and the others see who is having a break.
import { isMuted, setMuted } from "../media/voice.js";

class PauseMenu extends HTMLElement {
  async connectedCallback() {
    await customElements.whenDefined("game-table");
    const table = document.querySelector("game-table");
    const dialog = this.querySelector("dialog");
    const mute = this.querySelector("[data-mute]");
    const speaks = this.querySelector("[data-speak-here]");
    const has = (/** @type {string} */ name) => name in table.dataset;

    const markPage = () => {
      document.body.classList.toggle("in-pause", dialog.open);
      if (has("shared") || !dialog.open) table.choose("paused", dialog.open);
    };
    const open = () => {
      if (!dialog.open) dialog.showModal();
      markPage();
      document.dispatchEvent(new Event("table-paused"));
    };
    const followTable = () => {
      if (has("held") || !table.querySelector("[data-paused]")) return;
      if (has("shared")) table.sendWhen("resume");
      else open();
    };

    this.querySelector("[data-pause]").addEventListener("click", () => {
      open();
      if (!has("shared")) table.sendWhen("pause");
    });
    this.querySelector("[data-resume]").addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", () => {
      markPage();
      if (!has("shared")) table.sendWhen("resume");
    });
    document.addEventListener("table-changed", followTable);
    followTable();

    const showSound = () => {
      mute.setAttribute("aria-pressed", String(isMuted()));
      mute.disabled = has("muted");
      speaks.setAttribute("aria-pressed", String(has("speaks")));
    };
    mute.addEventListener("click", () => setMuted(!isMuted()));
    speaks.addEventListener("click", () => table.choose("speaks", !has("speaks")));
    document.addEventListener("mute-changed", showSound);
    document.addEventListener("standing-changed", () => {
      showSound();
      if (dialog.open) markPage();
    });
    showSound();
  }
}

customElements.define("pause-menu", PauseMenu);
