// Shows what is being dragged over the map: the thing itself, or a thread from where it began.

export class Carrying {
  /** @param {HTMLElement} editor @param {PointerEvent} down @param {string} [thing] Its id. */
  constructor(editor, down, thing) {
    this.thread = /** @type {SVGPathElement} */ (editor.querySelector(".map-thread"));
    this.from = this.#onMap(down.clientX, down.clientY);
    this.drawn = /** @type {SVGGElement | null} */ (
      thing ? editor.querySelector(`[data-drawn="${CSS.escape(thing)}"]`) : null
    );
  }

  /** @param {PointerEvent} event */
  move({ clientX, clientY }) {
    const [from, to] = [this.from, this.#onMap(clientX, clientY)];
    if (this.drawn) this.drawn.style.translate = `${to.x - from.x}px ${to.y - from.y}px`;
    else this.thread.setAttribute("d", `M${from.x} ${from.y}L${to.x} ${to.y}`);
  }

  /** @param {{stays: boolean}} options A thing that was put down stays until the answer comes. */
  end({ stays }) {
    this.thread.removeAttribute("d");
    if (this.drawn && !stays) this.drawn.style.translate = "";
  }

  /** @param {number} x @param {number} y */
  #onMap(x, y) {
    return new DOMPoint(x, y).matrixTransform(this.thread.getScreenCTM()?.inverse());
  }
}

/** @param {HTMLElement} editor */
export function putBack(editor) {
  for (const drawn of editor.querySelectorAll("[data-drawn][style]"))
    drawn.removeAttribute("style");
}
