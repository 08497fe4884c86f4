// Moves, adds and deletes points: by dragging, or by a tap on the point and one where it goes.

import { handlesOf, pulled, without } from "./handles.js";
import { distance, nearestOn } from "./plane.js";
import { Tool } from "./tool.js";

/** @typedef {import("./plane.js").Point} Point */
/** @typedef {import("./plane.js").Line} Line */

/**
 * @typedef {object} Grip A point in hand.
 * @property {Line[]} from The outline that it was taken from.
 * @property {Line[]} rings The same, with the point in it if it is new.
 * @property {number} ring
 * @property {number} at
 * @property {number[]} handles Those of its ring.
 */

const SPACING_PIXELS = 30;
const HANDLE_PIXELS = 22;
const EDGE_PIXELS = 14;

export class Points extends Tool {
  /** @type {Grip | null} */
  #grip = null;
  /** `to` is where the point in hand has been dragged. @type {{start: Point, grip: Grip | null, to?: Point} | null} */
  #press = null;
  /** @type {{rings: Line[], pixel: number, indices: number[][]}} */
  #shown = { rings: [], pixel: 0, indices: [] };
  #lastMoved = "";

  /** @param {Point} point */
  press(point) {
    const grip = this.#handleAt(point) ?? (this.#chosen ? null : this.#edgeAt(point));
    this.#press = { start: point, grip };
  }

  /** @param {Point} point @param {boolean} isStill */
  drag(point, isStill) {
    const press = this.#press;
    if (!press || isStill) return;
    const [across, down] = [point[0] - press.start[0], point[1] - press.start[1]];
    press.grip ??= press.to ? null : this.#edgeAt(press.start);
    if (press.grip) {
      const [x, y] = placeOf(press.grip);
      press.to = [x + across, y + down];
    } else {
      press.to = point;
      this.pad.view.pan(-across, -down);
    }
  }

  release() {
    const [press, chosen] = [this.#press, this.#chosen];
    this.#press = null;
    if (!press) return;
    const { grip, to, start } = press;
    if (to) {
      if (grip) this.#move(grip, to);
    } else if (grip && grip.rings !== grip.from) this.#add(grip);
    else if (grip) this.#grip = chosen && placeOf(chosen) === placeOf(grip) ? null : grip;
    else if (chosen) this.#move(chosen, start);
  }

  drop() {
    this.#press = null;
  }

  cancel() {
    [this.#press, this.#grip] = [null, null];
  }

  /** @param {Point} cursor */
  enter(cursor) {
    if (this.#press) {
      this.release();
      this.#grip = null;
      return this.pad.say("dropped");
    }
    const grip = this.#handleAt(cursor) ?? this.#edgeAt(cursor);
    [this.#grip, this.#press] = [null, grip && { start: cursor, grip }];
    this.pad.say(grip ? (grip.rings === grip.from ? "taken" : "added") : "no-point");
  }

  /** @param {Point} [cursor] */
  remove(cursor) {
    const grip = this.#press?.grip ?? this.#chosen ?? (cursor && this.#handleAt(cursor));
    this.cancel();
    if (!grip) return this.pad.say("no-point");
    const { rings, ring, handles, at } = grip;
    if (rings !== grip.from) return;
    this.#send(rings.with(ring, without(rings[ring], handles, at)));
    this.pad.say("deleted");
  }

  takeBack() {
    const wasMoving = Boolean(this.#press?.grip);
    this.cancel();
    return wasMoving;
  }

  /** @param {Point} cursor @param {number} way */
  nextStop(cursor, way) {
    const stops = this.#handlePoints();
    if (!stops.length || this.#press) return undefined;
    const gaps = stops.map((stop) => distance(stop, cursor));
    const nearest = gaps.indexOf(Math.min(...gaps));
    const at = (nearest + (gaps[nearest] < 0.02 ? way : 0) + stops.length) % stops.length;
    return { point: stops[at], number: at + 1, count: stops.length };
  }

  scene() {
    const grip = this.#press?.grip ?? this.#chosen;
    if (!grip) return { handles: this.#handlePoints() };
    const chosen = (this.#press?.grip && this.#press.to) || placeOf(grip);
    const handles = this.#handlePoints().filter((point) => point !== placeOf(grip));
    return { rings: moved(grip, chosen), handles, chosen };
  }

  /** Until an earlier mark is answered, nobody knows where the points will be. */
  get #rings() {
    return this.pad.edits.areRingsKnown ? this.pad.edits.rings : [];
  }

  /** The point that was tapped, as long as the outline is still the same. */
  get #chosen() {
    const grip = this.#grip;
    if (!grip || JSON.stringify(grip.from) !== JSON.stringify(this.#rings)) return null;
    return this.#gripOn(grip.ring, grip.at);
  }

  #handles() {
    const [rings, { pixel }, before] = [this.#rings, this.pad.view, this.#shown];
    if (before.rings !== rings || before.pixel !== pixel) {
      const earlier = before.indices.flatMap((ats, ring) =>
        ats.map((at) => before.rings[ring][at]),
      );
      // Handles that hopped about after each change would be hard to follow.
      const favoured = [this.#lastMoved, ...(before.pixel === pixel ? earlier.map(String) : [])];
      const indices = rings.map((ring) => handlesOf(ring, SPACING_PIXELS * pixel, favoured));
      this.#shown = { rings, pixel, indices };
    }
    return this.#shown.indices;
  }

  #handlePoints() {
    return this.#handles().flatMap((ats, ring) => ats.map((at) => this.#rings[ring][at]));
  }

  /** @param {number} ring @param {number} at @returns {Grip} */
  #gripOn(ring, at) {
    return { from: this.#rings, rings: this.#rings, ring, at, handles: this.#handles()[ring] };
  }

  /** @param {Point} point */
  #handleAt(point) {
    const grips = this.#handles().flatMap((ats, ring) => ats.map((at) => this.#gripOn(ring, at)));
    const gaps = grips.map((grip) => distance(placeOf(grip), point));
    const least = Math.min(...gaps);
    return least <= HANDLE_PIXELS * this.pad.view.pixel ? grips[gaps.indexOf(least)] : null;
  }

  /** @param {Point} point @returns {Grip | null} */
  #edgeAt(point) {
    const from = this.#rings;
    const spots = from.flatMap((line, ring) =>
      line.map((start, before) => {
        const spot = nearestOn(point, start, line[(before + 1) % line.length]);
        return { ring, at: before + 1, spot, gap: distance(spot, point) };
      }),
    );
    const [best] = spots.sort((one, other) => one.gap - other.gap);
    if (!best || best.gap > EDGE_PIXELS * this.pad.view.pixel) return null;
    const { ring, at, spot } = best;
    const handles = this.#handles()[ring].map((index) => (index >= at ? index + 1 : index));
    return { from, rings: from.with(ring, from[ring].toSpliced(at, 0, spot)), ring, at, handles };
  }

  /** @param {Grip} grip @param {Point} to */
  #move(grip, to) {
    const rings = moved(grip, to);
    [this.#grip, this.#lastMoved] = [null, String(rings[grip.ring][grip.at])];
    this.#send(rings);
  }

  /** @param {Grip} grip */
  #add(grip) {
    this.#move(grip, placeOf(grip));
    this.#grip = { ...grip, from: this.#rings };
  }

  /** @param {Line[]} rings */
  #send(rings) {
    const fields = { do: "set_points", rings: JSON.stringify(rings) };
    // Too few points are the server's to refuse, and the outline stays in sight meanwhile.
    const kept = rings[0].length < 3 ? this.#rings : rings.filter((ring) => ring.length >= 3);
    this.pad.edits.send(fields, { rings: kept });
  }
}

/** @param {Grip} grip */
const placeOf = ({ rings, ring, at }) => rings[ring][at];

/** @param {Grip} grip @param {Point} to */
const moved = ({ rings, ring, handles, at }, to) =>
  rings.with(ring, pulled(rings[ring], handles, at, to));
