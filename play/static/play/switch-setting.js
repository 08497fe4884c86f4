// <switch-setting>: turns playing with one switch on or off, and sets its pace, for this device.
import { pace, setPace } from "./one-switch.js";

class SwitchSetting extends HTMLElement {
  connectedCallback() {
    const menu = /** @type {HTMLSelectElement} */ (this.querySelector("select"));
    menu.value = String(pace() || "");
    menu.addEventListener("change", () => setPace(Number(menu.value)));
  }
}

customElements.define("switch-setting", SwitchSetting);
