// Finds one's way among the cells of a table, and keeps the one in hand clear of the sticky edges.

/** @typedef {HTMLTableCellElement} Cell */

/** @param {Cell} cell */
const rowOf = (cell) => /** @type {HTMLTableRowElement} */ (cell.parentElement);
/** @param {Cell} cell */
const tableOf = (cell) => /** @type {HTMLTableElement} */ (cell.closest("table"));

/** @param {Cell} cell @returns {Cell} */
const headOf = (cell) => tableOf(cell).rows[0].cells[cell.cellIndex];

/**
 * How a cell is edited: as it says itself, or else as its column does. "" if it isn't.
 * @param {Cell} cell
 */
export function kindOf(cell) {
  if (cell.dataset.edit || cell === headOf(cell)) return cell.dataset.edit ?? "";
  const kind = headOf(cell).dataset.kind ?? "";
  return kind === "link" || cell.dataset.spot ? kind : "";
}

/** @param {Cell} cell */
export const menuOf = (cell) =>
  cell.dataset.edit ? cell.dataset.ownMenu : headOf(cell).dataset.menu;

/** @param {Cell} cell */
export function labelOf(cell) {
  const names = [rowOf(cell).querySelector("[scope=row] bdi"), headOf(cell)];
  return names.flatMap((name) => name?.textContent?.trim() || []).join(", ");
}

/**
 * The cell that a key leads to, if there is one.
 * @param {Cell} cell
 * @param {{key: string, shiftKey?: boolean, ctrlKey?: boolean, metaKey?: boolean}} press
 * @returns {Cell | undefined}
 */
export function next(cell, { key, shiftKey, ctrlKey, metaKey }) {
  const { rows } = tableOf(cell);
  const [x, y, last] = [cell.cellIndex, rowOf(cell).rowIndex, rows.length - 1];
  const at = (/** @type {number} */ column, /** @type {number} */ row) =>
    rows[row]?.cells[Math.min(column, rows[row].cells.length - 1)];
  const onward = getComputedStyle(cell).direction === "rtl" ? -1 : 1;
  switch (key) {
    case "ArrowLeft":
      return rows[y].cells[x - onward];
    case "ArrowRight":
      return rows[y].cells[x + onward];
    case "ArrowUp":
      return at(x, y - 1);
    case "ArrowDown":
      return at(x, y + 1);
    case "PageUp":
      return at(x, Math.max(y - 10, 0));
    case "PageDown":
      return at(x, Math.min(y + 10, last));
    case "Home":
      return at(0, ctrlKey || metaKey ? 0 : y);
    case "End":
      return at(Infinity, ctrlKey || metaKey ? last : y);
    case "Tab": {
      const cells = [...tableOf(cell).querySelectorAll("th, td")];
      const ahead = shiftKey
        ? cells.slice(0, cells.indexOf(cell)).reverse()
        : cells.slice(cells.indexOf(cell) + 1);
      return /** @type {Cell[]} */ (ahead).find((other) => other.dataset.spot);
    }
  }
}

/**
 * A browser scrolls a cell only to the edge, where the names or the headings would cover it.
 * @param {Cell} cell
 */
export function uncover(cell) {
  const scroller = /** @type {HTMLElement} */ (cell.closest(".grid-scroller"));
  const corner = /** @type {HTMLElement} */ (scroller.querySelector("thead .name-cell"));
  const [edge, frame] = [corner.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const width = Math.min(edge.right - frame.left, frame.right - edge.left);
  const isSticky = cell.matches(".name-cell, .doll-cell");
  scroller.style.scrollPaddingBlockStart = `${edge.height}px`;
  scroller.style.scrollPaddingInlineStart = isSticky ? "0" : `${width}px`;
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
}
