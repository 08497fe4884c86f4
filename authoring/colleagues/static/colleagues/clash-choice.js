// <clash-choice>: shows both sides of a clash and takes her choice. It never takes the keyboard
// from a field: she may type on, and each side follows what is typed.

import { morph } from "../authoring/morph.js";
import { joined } from "./joined.js";

/** @typedef {import("../authoring/outbox.js").Outbox} Outbox */

export class ClashChoice extends HTMLElement {
  /** @type {Outbox | null} */
  #outbox = null;
  /** Where she was, and goes back to. @type {Element | null} */
  #cameFrom = null;
  /** When the job that she last chose for was made. It keeps that time if it clashes again. */
  #chosenFor = 0;

  constructor() {
    super();
    this.addEventListener("focusin", ({ relatedTarget: from }) => {
      if (from instanceof Element && !this.contains(from)) this.#cameFrom = from;
    });
    this.addEventListener("click", ({ target }) => {
      const button = /** @type {Element} */ (target).closest("button");
      if (button) this.#choose(button);
    });
  }

  /** @param {Element} dialog @param {Outbox} outbox */
  ask(dialog, outbox) {
    this.#outbox = outbox;
    const shown = this.querySelector("dialog");
    const isAgain = outbox.jobs[0]?.at === this.#chosenFor;
    dialog.querySelector("[data-again]")?.toggleAttribute("hidden", !isAgain);
    if (shown) morph(shown, dialog);
    else {
      this.#cameFrom = document.activeElement;
      this.replaceChildren(dialog);
    }
    this.follow();
  }

  get isAsking() {
    return this.childElementCount > 0;
  }

  /** The clash is over without her choice, since the other side was taken back, say. */
  close() {
    const hadFocus = this.contains(document.activeElement);
    this.replaceChildren();
    if (hadFocus && this.#cameFrom instanceof HTMLElement) this.#cameFrom.focus();
  }

  beckon() {
    this.querySelector("h2")?.focus();
  }

  /** Shows what she has typed by now, and the two texts together if they fit. */
  follow() {
    const [mine, both] = this.#texts();
    const together = /** @type {HTMLElement | null} */ (this.querySelector("[data-together]"));
    if (mine === undefined) return;
    this.querySelector("[data-mine]")?.replaceChildren(mine || (this.dataset.empty ?? ""));
    together?.toggleAttribute("hidden", !both);
    together?.querySelector("p")?.replaceChildren(both ?? "");
  }

  /** @returns {string[]} Hers and both together, as far as the clash is over typed text. */
  #texts() {
    const [dialog, job] = [this.querySelector("dialog"), this.#outbox?.jobs[0]];
    if (!dialog || !job?.fields.typing) return [];
    const mine = JSON.parse(this.#outbox?.unsent(String(job.fields.place)) ?? "null");
    const theirs = JSON.parse(dialog.dataset.stored || "null");
    if (typeof mine !== "string") return [String(mine ?? "")];
    const base = JSON.parse(String(job.fields.base ?? job.fields.old)) ?? "";
    const both = mine && theirs ? joined(base, theirs, mine) : "";
    const isNew = both !== mine && both !== theirs;
    return isNew && both.length <= Number(dialog.dataset.longest) ? [mine, both] : [mine];
  }

  /** @param {HTMLButtonElement} button */
  #choose(button) {
    const [, both] = this.#texts();
    const way = button.dataset.way && JSON.parse(button.dataset.way);
    if (button.closest("[data-together]")) way.new = JSON.stringify(both);
    this.#chosenFor = this.#outbox?.jobs[0]?.at ?? 0;
    this.#outbox?.settle(way || null);
    const isGone = button.matches("dialog[data-deleted] [data-theirs]");
    this.replaceChildren();
    if (!isGone && this.#cameFrom instanceof HTMLElement) this.#cameFrom.focus();
    this.dispatchEvent(new CustomEvent("studio:settled", { bubbles: true }));
  }
}

customElements.define("clash-choice", ClashChoice);
