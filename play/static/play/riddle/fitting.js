// Finds the rows and columns in which the cards are largest.

/** @typedef {{columns: number, rows: number, width: number, height: number, handle: number}} Fit */

const SHAPE = 66 / 91;
/** What a child's finger needs. */
const TAP = 56;
/** A chart keeps its ten columns even on a phone, where its cells are narrower than a finger. */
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

/** @type {(room: {width: number, height: number}, columns: number, rows: number, hasHandles: boolean) => Fit} */
function asChart(room, columns, rows, hasHandles) {
  const extra = Number(hasHandles);
  const [across, down] = [room.width / (columns + extra), room.height / (rows + extra)];
  const height = Math.max(Math.min(down, across * 1.3), LOWEST_CELL);
  const width = Math.min(across, height * WIDEST_CELL);
  return { columns, rows, width, height, handle: extra * Math.min(width, height) };
}
