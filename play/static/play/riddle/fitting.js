// Finds the rows and columns in which the cards are largest.

/**
 * @typedef {{columns: number, rows: number, folds?: number, width: number, height: number,
 *   handle: number}} Fit With `folds`, so many of its rows are one row of a chart.
 */

const SHAPE = 66 / 91;
/** What a child's finger needs. */
const TAP = 56;
/** A chart's cells are wide, and may be this low if all of it is then in sight. */
const LOWEST_CELL = 44;
const WIDEST_CELL = 1.7;

/**
 * @param {{width: number, height: number}} room
 * @param {{count: number, columns: number, hasHandles: boolean, mayScroll: boolean}} wall
 * @returns {Fit}
 */
export function fit(room, { count, columns, hasHandles, mayScroll }) {
  if (columns) return asChart(room, columns, Math.ceil(count / columns), hasHandles);
  const handle = hasHandles ? TAP : 0;
  const ways = Array.from({ length: count }, (_, at) => {
    const rows = Math.ceil(count / (at + 1));
    const across = (room.width - handle) / (at + 1);
    const width = Math.min(across, ((room.height - handle) / rows) * SHAPE, room.width / 3);
    // Full rows are worth slightly smaller cards.
    const worth = width * (count % (at + 1) ? 0.92 : 1);
    return { columns: at + 1, rows, width, height: width / SHAPE, handle, worth };
  });
  const roomy = ways.filter((way) => way.width >= TAP);
  const best = (roomy.length ? roomy : ways).reduce((a, b) => (b.worth >= a.worth ? b : a));
  if (best.width >= TAP) return best;
  if (!mayScroll) return { ...best, width: Math.min(TAP, room.width / best.columns) };
  const most = Math.max(1, Math.floor((room.width - handle) / TAP));
  const width = (room.width - handle) / most;
  return { columns: most, rows: Math.ceil(count / most), width, height: width / SHAPE, handle };
}

/**
 * Where its columns would be narrower than a finger, each row of a chart is folded in two.
 * @type {(room: {width: number, height: number}, columns: number, rows: number, hasHandles: boolean) => Fit}
 */
function asChart(room, columns, rows, hasHandles) {
  const extra = Number(hasHandles);
  const folds = room.width / (columns + extra) < TAP ? 2 : 1;
  const across = room.width / (columns / folds + extra);
  const down = room.height / ((rows + extra) * folds);
  const height = down < (folds > 1 ? TAP : LOWEST_CELL) ? TAP : Math.min(down, across * 1.3);
  const width = Math.min(across, height * WIDEST_CELL);
  const handle = extra * Math.min(width, height);
  return { columns: columns / folds, rows: rows * folds, folds, width, height, handle };
}
