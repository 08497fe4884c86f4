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
   */
  draw(wall, cards, columns) {
    const holder = /** @type {HTMLElement} */ (wall.querySelector(".wall-lines"));
    const lines = linesOf(cards, columns);
    const { lineMove } = wall.dataset;
    const shape = `${columns} ${lineMove}`;
    if (holder.dataset.shape !== shape) this.#build(holder, lines, Boolean(lineMove));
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

  #build(holder, lines, hasHandles) {
    const make = (selector, at, gridArea) => {
      const button = this.#patterns.querySelector(selector).cloneNode(true);
      const label = button.getAttribute("aria-label").replace("{number}", at + 1);
      button.setAttribute("aria-label", label);
      button.style.gridArea = gridArea;
      button.dataset.at = at;
      button.tabIndex = -1;
      return button;
    };
    const [rows, columns] = [lines.row.length, lines.column.length];
    const handles = [
      ...lines.row.map((_, at) => make(".row", at, `${at + 1} / ${columns + 1}`)),
      ...lines.column.map((_, at) => make(".column", at, `${rows + 1} / ${at + 1}`)),
    ];
    const whole = (at) => `${at + 1} / 1 / ${at + 2} / ${columns + 1}`;
    const choosers = lines.row.map((_, at) => make(".wall-row", at, whole(at)));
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
