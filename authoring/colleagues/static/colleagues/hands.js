// What her hands are in the middle of, so that a colleague's change waits, or is not overlooked.

import { isBound, isTyped } from "../authoring/fields.js";

const TYPING_PAUSE = 3000;

export class Hands {
  /** When she last pressed a key or a pointer. */
  lastUsed = Date.now();
  #lastKey = 0;
  #isComposing = false;
  /** The page's revision when she pressed a pointer that is still down. @type {string | null} */
  #pressedAt = null;
  /** And when she entered a box that sends its text only at the end. @type {string | null} */
  #enteredAt = null;
  #revision;

  /** @param {() => string} revision */
  constructor(revision) {
    this.#revision = revision;
    /** @type {(type: string, run: (event: any) => void) => void} */
    const on = (type, run) => addEventListener(type, run, { capture: true, passive: true });
    const letGo = () => {
      this.#pressedAt = null;
    };
    on("pointerdown", () => {
      this.lastUsed = Date.now();
      this.#lastKey = 0;
      this.#pressedAt ??= revision();
    });
    // The edit that ends a stroke is still a part of it.
    for (const type of ["pointerup", "pointercancel"]) on(type, () => setTimeout(letGo));
    // A menu that the browser draws keeps the pointer's release to itself.
    on("pointermove", ({ buttons }) => buttons || letGo());
    on("change", letGo);
    on("keydown", () => {
      this.lastUsed = this.#lastKey = Date.now();
    });
    for (const type of ["compositionstart", "compositionend"]) {
      on(type, () => {
        this.#isComposing = type === "compositionstart";
      });
    }
    on("focusin", ({ target }) => {
      this.#enteredAt = isTyped(target) && !isBound(target) ? revision() : null;
    });
    on("focusout", () => {
      this.#enteredAt = null;
    });
  }

  /** A stroke, a drag, a half-composed word or an open menu would be upset by a new page. */
  get areBusy() {
    return this.#pressedAt !== null || this.#isComposing || hasOpenMenu();
  }

  /** Then nothing may take the focus, or her next keys would go astray. */
  get areTyping() {
    return isTyped(document.activeElement) || Date.now() - this.#lastKey < TYPING_PAUSE;
  }

  /** The revision that she was looking at when she began what she is doing. */
  get seen() {
    return this.#enteredAt ?? this.#pressedAt ?? this.#revision();
  }

  /** @param {Element} fresh @returns {boolean} Whether this page lacks what she is working in. */
  wouldLose(fresh) {
    const focused = document.activeElement;
    const editor = /** @type {{cell?: HTMLElement} | null} */ (focused?.closest("cell-editor"));
    const lacks = (/** @type {string} */ name, value = "") =>
      !fresh.querySelector(`[${name}="${CSS.escape(value)}"]`);
    if (editor?.cell) return lacks("data-spot", editor.cell.dataset.spot);
    if (isBound(focused) && isTyped(focused)) return lacks("data-place", focused.dataset.place);
    const dialog = document.querySelector("#studio dialog[id][open]");
    if (dialog) return lacks("id", dialog.id);
    const pad = /** @type {HTMLElement | null} */ (focused?.closest("drawing-pad"));
    return Boolean(pad) && lacks("data-spot", pad?.dataset.spot);
  }
}

const hasOpenMenu = () =>
  CSS.supports("selector(:open)") && document.querySelector("select:open") !== null;
