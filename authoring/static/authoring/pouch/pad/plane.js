// Points and lines in millimetres, as far as the pad needs them to show a mark being made.

/** @typedef {[number, number]} Point */
/** @typedef {Point[]} Line */
/** @typedef {{left: number, top: number, width: number, height: number}} Box */

/** @param {Point} one @param {Point} other */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** @param {number[]} point @returns {Point} */
export const rounded = ([x, y]) => [Math.round(x * 100) / 100, Math.round(y * 100) / 100];

/** @param {Line} line @param {number} axis @returns {Line} */
export const reflected = (line, axis) => line.map(([x, y]) => rounded([2 * axis - x, y]));

/** @param {Line} line @returns {Box} */
export function boxOf(line) {
  const [xs, ys] = [line.map(([x]) => x), line.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/** @param {Box} box @returns {Point} */
export const middleOf = (box) => [box.left + box.width / 2, box.top + box.height / 2];

/** @param {Point} point @param {Point} from @param {Point} to @returns {Point} */
export function nearestOn([x, y], from, to) {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const along = ((x - from[0]) * across + (y - from[1]) * down) / (across ** 2 + down ** 2 || 1);
  const share = Math.min(1, Math.max(0, along));
  return rounded([from[0] + across * share, from[1] + down * share]);
}

/** @param {Line[]} lines @param {string} ending "Z" closes each. */
export const pathOf = (lines, ending = "") =>
  lines.map((line) => `M${line.join(" ")}${ending}`).join("");
