// The figure's edge as a finger meets it: how near it is, which way it runs, where its corners are.

/** @typedef {import("./relief.js").Point} Point */
/**
 * @typedef {object} Bearings
 * @property {number} heading the way that the edge runs here, in radians
 * @property {number} turn how far it bends here. Toward the middle of its ring is positive
 * @property {boolean} isCorner
 * @typedef {Point & Bearings} Mark
 * @typedef {"outside" | "justOutside" | "edge" | "corner" | "justInside" | "inside"} Zone
 * @typedef {{zone: Zone, inside: boolean, off: number, mark: Mark}} Touch `off` is 0 on the edge, 1 far from it
 */

const MARK_SPACING = 3;
/** A bend is measured this many marks to either side, so that a rounded corner is still one. */
const SPAN = 5;
const CORNER_TURN = 0.8;
const STRAIGHT_TURN = 0.035;
/** A finger is drifting off until it is this many times as far away as the edge is wide. */
const DRIFT = 3;

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** @type {(from: Point, to: Point, share: number) => Point} */
export const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

export class Edge {
  /** @param {Point[][]} rings the outer one first */
  constructor(rings) {
    this.rings = rings.map((ring) => marksOn(evenly(ring)));
    this.marks = this.rings.flat();
    this.corners = this.marks.filter((mark) => mark.isCorner);
  }

  /**
   * @param {Point} at
   * @param {number} width how far to either side a finger counts as on the edge
   * @returns {Touch}
   */
  touch(at, width) {
    let [mark, nearest, inside] = [this.marks[0], Number.POSITIVE_INFINITY, false];
    for (const ring of this.rings) {
      let last = ring[ring.length - 1];
      for (const each of ring) {
        const far = distance(each, at);
        if (far < nearest) {
          mark = each;
          nearest = far;
        }
        const isLevel = each.y > at.y !== last.y > at.y;
        if (isLevel && at.x < between(last, each, (at.y - last.y) / (each.y - last.y)).x) {
          inside = !inside;
        }
        last = each;
      }
    }
    const off = Math.max(0, Math.min(1, (nearest / width - 1) / (DRIFT - 1)));
    /** @type {Zone} */
    let zone = inside ? "inside" : "outside";
    if (off < 1) zone = inside ? "justInside" : "justOutside";
    if (off === 0)
      zone = this.corners.some((c) => distance(c, at) < width * 1.3) ? "corner" : "edge";
    return { zone, inside, off, mark };
  }

  /** What a hand that has gone all the way round knows. */
  summary() {
    const [outer, ...holes] = this.rings;
    const extent = (/** @type {number[]} */ all) => Math.max(...all) - Math.min(...all);
    const corners = outer.filter((mark) => mark.isCorner);
    const sides = outer.filter((mark) =>
      corners.every((c) => distance(c, mark) > (SPAN + 1) * MARK_SPACING),
    );
    const straight = sides.filter((mark) => Math.abs(mark.turn) < STRAIGHT_TURN);
    return {
      proportion: extent(outer.map(({ x }) => x)) / extent(outer.map(({ y }) => y)),
      straightness: sides.length ? straight.length / sides.length : 1,
      points: corners.filter((corner) => corner.turn > 0).length,
      notches: corners.filter((corner) => corner.turn < 0).length,
      holes: holes.length,
    };
  }
}

/** @param {Point[]} ring */
function evenly(ring) {
  const points = [];
  let due = 0;
  for (const [at, from] of ring.entries()) {
    const to = ring[(at + 1) % ring.length];
    const length = distance(from, to);
    for (; due < length; due += MARK_SPACING) points.push(between(from, to, due / length));
    due -= length;
  }
  return points.length ? points : [ring[0]];
}

/**
 * @param {Point[]} points
 * @returns {Mark[]}
 */
function marksOn(points) {
  /** @type {<T>(ring: T[], at: number) => T} */
  const round = (ring, at) => ring[((at % ring.length) + ring.length) % ring.length];
  /** @type {(from: Point, to: Point) => number} */
  const heading = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);
  const area = points.reduce((sum, { x, y }, at) => {
    const next = round(points, at + 1);
    return sum + x * next.y - next.x * y;
  }, 0);
  const marks = points.map((point, at) => {
    const [before, after] = [round(points, at - SPAN), round(points, at + SPAN)];
    const bend = heading(point, after) - heading(before, point);
    const turn = Math.atan2(Math.sin(bend), Math.cos(bend)) * Math.sign(area);
    return { ...point, heading: heading(before, after), turn, isCorner: false };
  });
  for (const [at, mark] of marks.entries()) {
    if (Math.abs(mark.turn) < CORNER_TURN) continue;
    const near = Array.from({ length: 2 * SPAN + 1 }, (_, n) => round(marks, at + n - SPAN));
    const sameWay = near.filter((other) => other.turn * mark.turn > 0);
    mark.isCorner = sameWay.every((o) => !o.isCorner && Math.abs(o.turn) <= Math.abs(mark.turn));
  }
  return marks;
}
