// The table that a `<game-table>` shows, and how the device stands in its room.
//
// It sends `table-changed`, whose detail is a `Change`, and `standing-changed` on the document.
import { keep } from "../../media/kept.js";
import { isInSight } from "../in-sight.js";
import { sheetsOf, swap } from "./swapping.js";

/**
 * @typedef {object} Change
 * @property {HTMLElement} before the table that has just left the page
 * @property {boolean} isNew false if nobody has moved, as after a tap that was refused
 * @property {HTMLElement | null} tapped what was tapped, if the new table has it too
 */

export class ShownTable {
  /** @type {import("./asking.js").Standing} */
  standing;
  revision;
  #host;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.#stand(JSON.parse(host.dataset.standing));
    this.revision = this.standing.revision;
    this.#markSeats();
    this.#remember();
    // A game that is shown inside another page leaves the focus there.
    if (window.top === window) this.#keepFocus();
  }

  get table() {
    return /** @type {HTMLElement} */ (this.#host.querySelector(".table"));
  }

  /**
   * @param {HTMLElement} fresh
   * @param {Map<Node, Element>} twins
   * @param {Record<string, string> | false} [tap]
   * @param {import("./asking.js").Standing} [standing]
   */
  show(fresh, twins, tap, standing) {
    const isNew = fresh.dataset.step !== this.table.dataset.step;
    const { move, seat } = tap || (document.activeElement?.dataset ?? {});
    const restoreSheets = tap ? null : sheetsOf(this.table, isNew);
    this.revision = Number(fresh.dataset.revision);
    const before = swap(this.table, fresh, twins);
    restoreSheets?.(this.table);
    const standsOtherwise = standing && this.#stand(standing);
    this.#markSeats();
    const isSame = ({ dataset }) => dataset.move === move && dataset.seat === seat;
    const same = move && this.#inSight("[data-move]").find(isSame);
    if (tap || document.hasFocus()) this.#keepFocus((tap && isNew) || !same ? undefined : same);
    this.#remember();
    if (standsOtherwise) document.dispatchEvent(new Event("standing-changed"));
    const detail = { before, isNew, tapped: (tap && same) || null };
    this.#host.dispatchEvent(new CustomEvent("table-changed", { bubbles: true, detail }));
  }

  /**
   * @param {import("./asking.js").Standing} standing
   * @returns {boolean} whether it is another
   */
  #stand(standing) {
    const changes = Object.entries(standing).filter(
      ([name, value]) => name !== "revision" && value !== this.standing?.[name],
    );
    this.standing = standing;
    for (const [name, value] of changes) {
      if (value === false) delete this.#host.dataset[name];
      else this.#host.dataset[name] = value === true ? "" : value;
    }
    return changes.length > 0;
  }

  /** @param {string} seats */
  holds(seats) {
    return seats.split(" ").some((seat) => seat && this.standing.seats.split(" ").includes(seat));
  }

  #markSeats() {
    const { due = "" } = this.table.dataset;
    const { tapsForAll } = this.standing;
    this.#host.toggleAttribute("data-waiting", due !== "" && !tapsForAll && !this.holds(due));
    for (const each of this.#host.querySelectorAll("[data-for]")) {
      each.toggleAttribute("data-mine", tapsForAll || this.holds(each.dataset.for));
    }
  }

  /**
   * Whatever had the focus has left with the old table.
   * @param {HTMLElement} [staying]
   */
  #keepFocus(staying) {
    const focused = document.activeElement;
    if (
      focused !== document.body &&
      (!this.#host.contains(focused) || focused.closest("[data-keep]"))
    )
      return;
    const next =
      staying ?? this.#inSight("[data-next]")[0] ?? this.#inSight("button, summary, a")[0];
    next?.focus({ preventScroll: true });
  }

  /** @param {string} selector */
  #inSight(selector) {
    return /** @type {HTMLElement[]} */ (
      [...this.#host.querySelectorAll(selector)].filter(isInSight)
    );
  }

  #remember() {
    const isOver = "over" in this.table.dataset;
    const { pack, pets = "" } = this.#host.dataset;
    if (!pack) return;
    keep(`room:${pack}`, isOver ? null : location.pathname);
    keep(`playing:${pack}`, isOver ? null : pets);
  }
}
