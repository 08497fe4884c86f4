// <photo-taps>: says where on the photo she tapped, with a finger, the mouse or the keys.

import { edit } from "../../to-studio.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

class PhotoTaps extends HTMLElement {
  /** Where the keyboard's cross is, in hundredths of the frame. */
  #cross = [50, 50];

  constructor() {
    super();
    this.addEventListener("click", (event) => {
      const isOnPhoto = /** @type {Element} */ (event.target).closest(".tap-photo");
      // The second half of a double click would be a second tap to undo.
      if (isOnPhoto && event.detail < 2) this.#tap(event.clientX, event.clientY);
    });
    this.addEventListener("keydown", (event) => this.#onKey(event));
  }

  get #frame() {
    return /** @type {HTMLElement} */ (this.querySelector(".tap-photo"));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.target !== this.#frame || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[/** @type {keyof STEPS} */ (event.key)];
    if (step) {
      const length = event.shiftKey ? 10 : 2;
      this.#cross = this.#cross.map((at, axis) =>
        Math.min(99, Math.max(1, at + step[axis] * length)),
      );
      this.style.setProperty("--cross-x", `${this.#cross[0]}%`);
      this.style.setProperty("--cross-y", `${this.#cross[1]}%`);
    } else if (event.key === "Enter" || event.key === " ") {
      const { left, top, width, height } = this.#frame.getBoundingClientRect();
      const [x, y] = this.#cross;
      if (!event.repeat) this.#tap(left + (width * x) / 100, top + (height * y) / 100);
    } else return;
    event.preventDefault();
  }

  /** @param {number} clientX @param {number} clientY */
  #tap(clientX, clientY) {
    const photo = /** @type {SVGImageElement} */ (this.querySelector("image"));
    const at = new DOMPoint(clientX, clientY).matrixTransform(photo.getScreenCTM()?.inverse());
    const [x, y] = [at.x / photo.width.baseVal.value, at.y / photo.height.baseVal.value];
    if (Math.min(x, y) < 0 || Math.max(x, y) > 1) return;
    const belongs = this.querySelector("[name=belongs]:checked")?.getAttribute("value") ?? "";
    edit(this, { do: "tap_photo", figure: this.dataset.figure, x: `${x}`, y: `${y}`, belongs });

    // It is seen at once. The answer brings its proper mark.
    const dot = document.createElementNS("http://www.w3.org/2000/svg", "path");
    dot.setAttribute("d", `M${at.x} ${at.y}h0`);
    this.querySelector(".tap-marks")?.append(dot);
  }
}

customElements.define("photo-taps", PhotoTaps);
