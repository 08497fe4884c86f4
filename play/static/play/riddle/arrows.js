// The wall is one stop for the Tab key. Arrow keys, Home and End go about in it, handles and all.

/**
 * @param {HTMLElement} wall
 * @param {HTMLElement[]} places
 * @param {number} columns
 * @returns {(HTMLElement | undefined)[][]} by row and column. A gap is undefined.
 */
export function gridOf(wall, places, columns) {
  const cards = places.map((place) => (place.matches(".wall-card") ? place : undefined));
  const handles = (kind) =>
    [...wall.querySelectorAll(`.wall-line.${kind}`)].map((h) => (h.disabled ? undefined : h));
  const ofRows = handles("row");
  const rows = Array.from({ length: Math.ceil(cards.length / columns) }, (_, row) => [
    ...Array.from({ length: columns }, (_, column) => cards[row * columns + column]),
    ofRows[row],
  ]);
  return [...rows, handles("column")];
}

/**
 * @param {(HTMLElement | undefined)[][]} grid
 * @param {Element} from
 * @param {string} key
 * @returns {Element | undefined} undefined for a key that means nothing here
 */
export function neighbour(grid, from, key) {
  const y = grid.findIndex((row) => row.includes(from));
  if (y < 0) return undefined;
  const x = grid[y].indexOf(from);
  const [row, column] = [grid[y], grid.map((each) => each[x])];
  const ahead = {
    ArrowRight: row.slice(x + 1),
    ArrowLeft: row.slice(0, x).reverse(),
    ArrowDown: column.slice(y + 1),
    ArrowUp: column.slice(0, y).reverse(),
    Home: row,
    End: [...row].reverse(),
  }[key];
  return ahead && (ahead.find(Boolean) ?? from);
}
