// A fingertip that goes round the edge by itself, for a player who can't rub.

/** @typedef {import("./edge.js").Mark} Mark */

const MS_A_MARK = 11;
const LONGEST_MS = 7000;
/** It rests on a corner for as long as so many marks take. */
const CORNER_REST = 12;

/**
 * @param {import("./edge.js").Edge} edge
 * @returns {(milliseconds: number) => Mark | undefined} where it is by then, until it is done
 */
export function tourOf(edge) {
  const stops = edge.rings.flatMap((ring) => {
    // It always starts at the top, so that two figures can be compared by ear.
    const top = ring.indexOf(ring.reduce((best, mark) => (mark.y < best.y ? mark : best)));
    const marks = [...ring.slice(top), ...ring.slice(0, top + 1)];
    if (Math.cos(ring[top].heading) < 0) marks.reverse();
    return marks.flatMap((mark) => Array(mark.isCorner ? CORNER_REST : 1).fill(mark));
  });
  const pace = Math.min(MS_A_MARK, LONGEST_MS / stops.length);
  return (milliseconds) => stops[Math.floor(Math.max(0, milliseconds) / pace)];
}
