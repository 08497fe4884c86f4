// <card-wall>: looks after the table's `.wall`. It fits the cards to the screen, turns them, keeps
// the keyboard's place among them, shows one large, and lowers them on a whiteboard.
import { keep, recall } from "../../media/kept.js";
import { pace } from "../one-switch.js";
import { gridOf, neighbour } from "./arrows.js";
import { fit } from "./fitting.js";
import { flipChanged, springBack } from "./flipping.js";
import { Lines } from "./lines.js";

const wall = () => /** @type {HTMLElement | null} */ (document.querySelector(".wall"));
const cards = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".wall-card")]);
/** The cards, and the empty places of a chart among them. */
const places = () => [...document.querySelectorAll(".wall-card, .wall-gap")];
/** @param {string} child */
const cardOf = (child) => cards().find((card) => card.dataset.card === child) ?? null;

class CardWall extends HTMLElement {
  #columns = 1;
  /** The card at which the Tab key enters the wall. */
  #place = "";
  #holdsFocus = false;
  /** @type {Lines} */
  #lines;
  /** @type {Element | null} */
  #observed = null;
  #resizing = new ResizeObserver(() => this.#layOut());

  connectedCallback() {
    this.#lines = new Lines(this.querySelector("template").content);
    document.addEventListener("table-changed", (event) => this.#changed(event.detail));
    // On its way down, so that a tap which is meant for looking never reaches the table.
    document.addEventListener("click", (event) => this.#clicked(event), true);
    document.addEventListener("keydown", (event) => this.#pressed(event));
    document.addEventListener("contextmenu", (event) => this.#showLarge(event));
    // One switch may have been turned on in the pause menu.
    document.addEventListener("close", () => this.#layOut(), true);
    this.querySelector("dialog").addEventListener("click", (e) => e.currentTarget.close());
    this.#press("lower", recall("wall-lower") !== null);
    this.#layOut();
  }

  /** @param {import("../live/shown-table.js").Change} change */
  #changed({ before, isNew }) {
    const table = /** @type {HTMLElement} */ (document.querySelector(".table"));
    const isSameTurn = before.dataset.moment === table.dataset.moment;
    if (!isSameTurn) this.#lines.choose(-1);
    this.#layOut();
    flipChanged(before, cards());
    springBack(cardOf(table.querySelector("[data-springs-back]")?.dataset.springsBack));
    const next = wall()?.querySelector("[data-next]");
    if (isNew && !isSameTurn) next?.scrollIntoView({ block: "nearest" });
    this.#holdsFocus &&= isSameTurn;
    const isOnAHandle = document.activeElement?.matches(".wall-line:enabled");
    if (this.#holdsFocus && !pace() && !isOnAHandle && !document.querySelector("dialog[open]"))
      cardOf(this.#place)?.focus({ preventScroll: true });
  }

  #layOut() {
    const shown = wall();
    if (!shown) return;
    if (shown !== this.#observed) {
      this.#resizing.disconnect();
      this.#resizing.observe(shown);
      this.#observed = shown;
    }
    const all = places();
    const edge = 2 * Number.parseFloat(getComputedStyle(shown.firstElementChild).paddingLeft);
    const found = fit(
      { width: shown.clientWidth - edge, height: shown.clientHeight - edge },
      {
        count: all.length,
        columns: Number(shown.dataset.columns ?? 0),
        hasHandles: "lineMove" in shown.dataset,
        mayScroll: shown.matches(".large"),
      },
    );
    // The body keeps these while tables come and go.
    const { style } = document.body;
    for (const name of ["columns", "rows"]) style.setProperty(`--wall-${name}`, found[name]);
    for (const name of ["width", "height", "handle"])
      style.setProperty(`--wall-${name}`, `${Math.floor(found[name] * 10) / 10}px`);
    const { folds = 1 } = found;
    document.body.classList.toggle("wall-folded", folds > 1);
    this.#columns = found.columns * folds;
    this.#lines.draw(shown, all, this.#columns, folds);
    for (const tool of ["lower", "look"]) this.#press(tool, this.#isOn(tool));
    this.#markPlace();
  }

  #markPlace() {
    const all = cards();
    const stop = cardOf(this.#place) ?? all.find((card) => "move" in card.dataset) ?? all[0];
    for (const card of all) card.tabIndex = card === stop ? 0 : -1;
  }

  /** @param {string} tool */
  #isOn(tool) {
    return document.body.classList.contains(`wall-${tool}`);
  }

  /** @type {(tool: string, isOn: boolean) => void} */
  #press(tool, isOn) {
    document.body.classList.toggle(`wall-${tool}`, isOn);
    document.querySelector(`[data-wall-${tool}]`)?.setAttribute("aria-pressed", String(isOn));
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (this.contains(target)) return;
    this.#holdsFocus = target.closest(".wall-card, .wall-line") !== null;
    this.#place = target.closest(".wall-card")?.dataset.card ?? this.#place;
    const isLooking = this.#isOn("look");
    if (isLooking) this.#showLarge(event);
    if (!target.closest(".wall-row"))
      this.#press("look", !isLooking && target.closest("[data-wall-look]") !== null);
    if (target.closest("[data-wall-lower]")) {
      this.#press("lower", !this.#isOn("lower"));
      keep("wall-lower", this.#isOn("lower") ? "yes" : null);
    } else if (target.matches(".wall-row")) {
      this.#lines.choose(Number(target.dataset.at));
      this.#layOut();
    }
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const from = /** @type {HTMLElement} */ (event.target);
    if (event.key === "Tab") this.#holdsFocus = false;
    if (event.key === "Escape") this.#press("look", false);
    if (!wall()?.contains(from) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "+") return this.#showLarge(event);
    const to = neighbour(gridOf(wall(), places(), this.#columns), from, event.key);
    if (!(to instanceof HTMLElement)) return;
    event.preventDefault();
    this.#holdsFocus = true;
    this.#place = to.dataset.card ?? this.#place;
    this.#markPlace();
    to.focus();
  }

  /** @param {Event} event one on a card. Any other is left alone. */
  #showLarge(event) {
    const child = /** @type {Element} */ (event.target).closest?.(".wall-card")?.dataset.card;
    if (!child) return;
    event.preventDefault();
    event.stopPropagation();
    const dialog = /** @type {HTMLDialogElement} */ (this.querySelector("dialog"));
    const words = (kind) => document.getElementById(`${kind}-${child}`).textContent;
    dialog.querySelector("use").setAttribute("href", `#face-${child}`);
    dialog.querySelector("h2").textContent = words("name");
    dialog.querySelector("p").textContent = words("looks");
    dialog.showModal();
    document.dispatchEvent(
      new CustomEvent("radio-say", { detail: `name-${child} looks-${child}` }),
    );
  }
}

customElements.define("card-wall", CardWall);
