// Point by point: straight lines from corner to corner.

import { distance, reflected } from "./plane.js";
import { Tool } from "./tool.js";

/** @typedef {import("./plane.js").Point} Point */

const SNAP_PIXELS = 12;

export class Corners extends Tool {
  /** @type {Point[]} */
  #corners = [];
  /** A corner can be slid into place before the finger lifts. @type {Point | null} */
  #held = null;

  /** @param {Point} point */
  press(point) {
    this.#held = this.#snapped(point);
  }

  /** @param {Point} point */
  drag(point) {
    this.#held &&= this.#snapped(point);
  }

  release() {
    if (this.#held) this.#place(this.#held, SNAP_PIXELS);
    this.#held = null;
  }

  drop() {
    this.#held = null;
  }

  cancel() {
    [this.#held, this.#corners] = [null, []];
  }

  /** Closes the shape, so that no corners are lost. */
  leave() {
    const [corners, { edits, axis, effect }] = [this.#corners, this.pad];
    this.cancel();
    if (corners.length < 3) return;
    const fields = { effect, corners: JSON.stringify([corners]), mirror: String(axis ?? "") };
    const areas = axis === null ? [corners] : [corners, reflected(corners, axis)];
    edits.send({ do: "add_corners", ...fields }, { areas });
  }

  /** @param {Point} cursor */
  enter(cursor) {
    this.#place(cursor, 1);
  }

  takeBack() {
    if (!this.#corners.pop()) return false;
    this.pad.say("corner-removed", { count: this.#corners.length });
    return true;
  }

  /** @param {Point | null} pointer */
  scene(pointer) {
    const next = this.#held ?? (this.#corners.length && pointer ? pointer : null);
    const handles = this.#held ? [...this.#corners, this.#held] : this.#corners;
    const chosen = this.#corners.length >= 3 ? this.#corners[0] : undefined;
    return { ink: next ? [...this.#corners, next] : this.#corners, handles, chosen };
  }

  /** The first corner again, or the last, closes the shape. @param {Point} point @param {number} pixels */
  #place(point, pixels) {
    const corners = this.#corners;
    /** @type {(corner: Point | undefined, reach: number) => boolean} */
    const isOn = (corner, reach) =>
      corner !== undefined && distance(corner, point) < reach * this.pad.view.pixel;
    if (!isOn(corners[0], pixels * 1.5) && !isOn(corners.at(-1), pixels / 2)) {
      corners.push(point);
      this.pad.say("corner", { number: corners.length });
    } else if (corners.length >= 3) this.leave();
  }

  /** @param {Point} point @returns {Point} */
  #snapped([x, y]) {
    const { axis, view } = this.pad;
    return [axis !== null && Math.abs(x - axis) < SNAP_PIXELS * view.pixel ? axis : x, y];
  }
}
