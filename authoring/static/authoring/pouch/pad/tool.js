// What every tool of the pad answers to. A tool sees millimetres, and never an event.

/** @typedef {import("./plane.js").Point} Point */
/** @typedef {import("./plane.js").Line} Line */
/** @typedef {import("../drawing-pad.js").DrawingPad} Pad */

/**
 * @typedef {object} Scene What a tool shows of its unfinished mark.
 * @property {Line} [ink]
 * @property {{box: import("./plane.js").Box, path?: string, letters?: string}} [stamp]
 * @property {Line[]} [rings] Shown in place of the outline.
 * @property {Point[]} [handles]
 * @property {Point} [chosen]
 */

export class Tool {
  /** @param {Pad} pad */
  constructor(pad) {
    this.pad = pad;
  }

  /** @param {Point} _point */
  press(_point) {}

  /** It may come with nothing pressed. @param {Point} _point @param {boolean} _isStill */
  drag(_point, _isStill) {}

  /** @param {boolean} _isTap */
  release(_isTap) {}

  /** The press was a palm's, or the start of a pinch. */
  drop() {}

  /** Escape. */
  cancel() {
    this.drop();
  }

  /** She has turned to something else. */
  leave() {
    this.cancel();
  }

  /** @param {Point} _cursor */
  enter(_cursor) {}

  /** Delete. @param {Point} [_cursor] */
  remove(_cursor) {
    this.takeBack();
  }

  /** Undoes a step of the unfinished mark, and says whether there was one. */
  takeBack() {
    return false;
  }

  /**
   * @param {Point} _cursor
   * @param {number} _way
   * @returns {{point: Point, number: number, count: number} | undefined}
   */
  nextStop(_cursor, _way) {
    return undefined;
  }

  /** @param {Point | null} _pointer @returns {Scene} */
  scene(_pointer) {
    return {};
  }
}
