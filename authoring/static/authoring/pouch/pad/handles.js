// Which of an outline's points get a handle, and how the points between handles follow them.

import { distance, rounded } from "./plane.js";

/** @typedef {import("./plane.js").Point} Point */
/** @typedef {import("./plane.js").Line} Line */

/**
 * As many points as have room, the sharpest corners first. Zooming in makes room for more.
 * @param {Line} ring
 * @param {number} spacing
 * @param {string[]} favoured Points that keep their handles if they can, the likeliest first.
 * @returns {number[]} Their indices, in order.
 */
export function handlesOf(ring, spacing, favoured) {
  const ranks = ring.map((point, at) => {
    const rank = favoured.indexOf(String(point));
    return rank < 0 ? turnAt(ring, at) : 1000 - rank;
  });
  /** @type {number[]} */
  const kept = [];
  for (const at of [...ring.keys()].sort((one, other) => ranks[other] - ranks[one])) {
    if (kept.every((other) => distance(ring[at], ring[other]) >= spacing)) kept.push(at);
  }
  return kept.sort((one, other) => one - other);
}

/** @param {Line} ring @param {number} at */
function turnAt(ring, at) {
  const [a, b, c] = [-1, 0, 1].map((step) => ring[(at + step + ring.length) % ring.length]);
  const turn = Math.atan2(c[1] - b[1], c[0] - b[0]) - Math.atan2(b[1] - a[1], b[0] - a[0]);
  return Math.acos(Math.cos(turn));
}

/**
 * The points between a handle and the next one on each side, with how much of a pull each gets.
 * @param {Line} ring @param {number[]} handles @param {number} at
 * @returns {Map<number, number>}
 */
function followers(ring, handles, at) {
  const shares = new Map([[at, 1]]);
  // A hole too small for two handles moves as a whole.
  if (handles.every((other) => other === at)) return new Map(ring.map((_, index) => [index, 1]));
  for (const way of [1, -1]) {
    const run = [];
    let [index, length] = [at, 0];
    do {
      const next = (index + way + ring.length) % ring.length;
      length += distance(ring[index], ring[next]);
      run.push([next, length]);
      index = next;
    } while (!handles.includes(index));
    for (const [between, along] of run.slice(0, -1)) {
      shares.set(between, (1 + Math.cos((Math.PI * along) / length)) / 2);
    }
  }
  return shares;
}

/** @param {Line} ring @param {number[]} handles @param {number} at @param {Point} to */
export function pulled(ring, handles, at, to) {
  const shares = followers(ring, handles, at);
  return ring.map((point, index) => {
    const share = shares.get(index);
    return share ? rounded(point.map((v, axis) => v + (to[axis] - ring[at][axis]) * share)) : point;
  });
}

/** A handle goes with the points that it stood for. @param {Line} ring @param {number[]} handles @param {number} at */
export function without(ring, handles, at) {
  const gone = followers(ring, handles, at);
  return ring.filter((_, index) => !gone.has(index));
}
