// Puts two people's changes of one text together.

/**
 * What each has added stays whole. Only words that were there before are said once.
 * @param {string} base The text that both began with.
 * @param {string} theirs @param {string} mine
 */
export function joined(base, theirs, mine) {
  const old = pieces(base);
  const sides = [theirs, mine].map((text) => changeOf(old, pieces(text)));
  const start = Math.min(...sides.map(({ from }) => from));
  const end = Math.max(...sides.map(({ to }) => to));
  const text = (/** @type {number} */ from, to = old.length) => old.slice(from, to).join("");
  const [first, last] = [...sides].sort((one, other) => one.from - other.from);
  if (first.to < last.from) {
    return text(0, start) + first.put + text(first.to, last.from) + last.put + text(end);
  }
  const [one, other] = sides.map(({ from, to, put }) => text(start, from) + put + text(to, end));
  const gap = /\S$/.test(one) && /^\S/.test(other) ? " " : "";
  return text(0, start) + (one === other ? one : one + gap + other) + text(end);
}

/** Words, and the spaces between them. @param {string} text @returns {string[]} */
const pieces = (text) => text.match(/\s+|\S+/g) ?? [];

/**
 * The stretch of the old pieces that was replaced, and what was put there.
 * @param {string[]} old @param {string[]} now
 */
function changeOf(old, now) {
  const most = Math.min(old.length, now.length);
  let [from, kept] = [0, 0];
  while (from < most && old[from] === now[from]) from += 1;
  while (from + kept < most && old.at(-1 - kept) === now.at(-1 - kept)) kept += 1;
  return { from, to: old.length - kept, put: now.slice(from, now.length - kept).join("") };
}
