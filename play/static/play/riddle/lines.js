// The handles that turn a whole row or column, and the rows that one switch chooses among.
import { pace } from "../one-switch.js";

/** One switch goes straight from card to card among so few. */
const FEW = 8;

/**
 * @param {HTMLElement[]} cards
 * @param {number} columns
 */
function linesOf(cards, columns) {
  const lines = (count, holds) =>
    Array.from({ length: count }, (_, line) => cards.filter((_, at) => holds(at, line)));
  return {
    row: lines(Math.ceil(cards.length / columns), (at, n) => Math.floor(at / columns) === n),
    column: lines(columns, (at, n) => at % columns === n),
  };
}

/** @param {HTMLElement} card */
const isFaceUp = (card) => card.matches(".wall-card:not(.turned)");

export class Lines {
  #patterns;
  /** The row in which one switch goes from card to card. */
  #chosen = -1;

  /** @param {DocumentFragment} patterns */
  constructor(patterns) {
    this.#patterns = patterns;
  }

  /** @param {number} row */
  choose(row) {
    this.#chosen = row;
  }

  /**
   * @param {HTMLElement} wall
   * @param {HTMLElement[]} cards
   * @param {number} columns
   * @param {number} folds how many rows of the screen each row takes
   */
  draw(wall, cards, columns, folds) {
    const holder = /** @type {HTMLElement} */ (wall.querySelector(".wall-lines"));
    const lines = linesOf(cards, columns);
    const { lineMove } = wall.dataset;
    const shape = `${columns} ${folds} ${lineMove}`;
    if (holder.dataset.shape !== shape) this.#build(holder, lines, folds, Boolean(lineMove));
    holder.dataset.shape = shape;
    for (const kind of ["row", "column"]) {
      for (const [at, handle] of holder.querySelectorAll(`.wall-line.${kind}`).entries()) {
        const children = lines[kind][at].filter(isFaceUp).map((card) => card.dataset.card);
        handle.disabled = children.length === 0;
        handle.dataset.move = JSON.stringify({ do: lineMove, children });
      }
    }
    this.#prepareScan(holder, lines.row);
  }

  #build(holder, lines, folds, hasHandles) {
    const make = (selector, at, gridArea) => {
      const button = this.#patterns.querySelector(selector).cloneNode(true);
      const label = button.getAttribute("aria-label").replace("{number}", at + 1);
      button.setAttribute("aria-label", label);
      button.style.gridArea = gridArea;
      button.dataset.at = at;
      button.tabIndex = -1;
      return button;
    };
    const [down, across] = [lines.row.length * folds, lines.column.length / folds];
    const ofRow = (at, from, to) => `${at * folds + 1} / ${from} / ${(at + 1) * folds + 1} / ${to}`;
    const ofColumn = (at) => `${down + 1 + Math.floor(at / across)} / ${(at % across) + 1}`;
    const handles = [
      ...lines.row.map((_, at) => make(".row", at, ofRow(at, across + 1, "auto"))),
      ...lines.column.map((cards, at) => {
        const handle = make(".column", at, ofColumn(at));
        // Two handles lie under each column of a folded chart, and their last digit tells them apart.
        const child = cards.findLast((card) => card.dataset.card)?.dataset.card;
        handle.dataset.digit = document.getElementById(`name-${child}`)?.textContent.at(-1) ?? "";
        return handle;
      }),
    ];
    const choosers = lines.row.map((_, at) => make(".wall-row", at, ofRow(at, 1, across + 1)));
    holder.replaceChildren(...(hasHandles ? handles : []), ...choosers);
  }

  /** With many cards a switch takes a row first, and then a card in it. */
  #prepareScan(holder, rows) {
    const takesTap = (card) => "move" in card.dataset;
    const byRows = pace() > 0 && rows.flat().filter(takesTap).length > FEW;
    for (const [at, row] of rows.entries()) {
      const isOpen = !byRows || at === this.#chosen;
      for (const card of row) {
        const isScanned = takesTap(card) && (isOpen || "next" in card.dataset);
        card.toggleAttribute("data-no-scan", !isScanned);
      }
      holder.querySelector(`.row[data-at="${at}"]`)?.toggleAttribute("data-no-scan", !isOpen);
      holder.querySelector(`.wall-row[data-at="${at}"]`).hidden = isOpen || !row.some(takesTap);
    }
  }
}
