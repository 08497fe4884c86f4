// Reads the choices round the pad, and speaks for it. The page holds all the words.

import { inkOf } from "./lettering.js";

/** @typedef {import("./stamp.js").Die} Die */

export class Controls {
  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.frame = frame;
  }

  /** The ticked input of a name, if any. @param {string} name */
  choice(name) {
    return this.#input(`[name=pad-${name}]:checked`);
  }

  /** @param {string} name @param {string} value */
  choose(name, value) {
    /** @type {HTMLInputElement} */ (this.#input(`[name=pad-${name}][value=${value}]`)).checked =
      true;
  }

  /** @returns {Die} */
  shape(input = /** @type {HTMLInputElement} */ (this.choice("shape"))) {
    return {
      fields: { shape: input.value },
      aspect: Number(input.dataset.aspect),
      stretches: "stretches" in input.dataset,
      path: input.parentElement?.querySelector("path")?.getAttribute("d") ?? "",
    };
  }

  /** @returns {Die} */
  punch() {
    const circle = /** @type {HTMLInputElement} */ (this.#input("[name=pad-shape][value=circle]"));
    return { ...this.shape(circle), fields: { shape: "circle", effect: "cut" }, isPunch: true };
  }

  /** @returns {Die} */
  letters() {
    const letters = this.#input("[name=pad-letters]")?.value.replace(/\s/g, "") ?? "";
    const { width, height } = inkOf(letters);
    return { fields: { letters }, aspect: width / height, letters };
  }

  /** @param {string} action @param {boolean} isPossible */
  offer(action, isPossible) {
    this.frame
      .querySelector(`[data-pad=${action}]`)
      ?.setAttribute("aria-disabled", `${!isPossible}`);
  }

  /** For a screen reader. @param {string} name @param {Record<string, number | undefined>} values */
  say(name, values) {
    const voice = /** @type {HTMLElement} */ (this.frame.querySelector(".pad-voice"));
    const words = voice.getAttribute(`data-${name}`) ?? "";
    voice.textContent = words.replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
  }

  /** @param {string} selector @returns {HTMLInputElement | null} */
  #input(selector) {
    return this.frame.querySelector(selector);
  }
}
