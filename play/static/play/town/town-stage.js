// <town-stage>: acts out what each move has changed. The table always shows the outcome at once and
// takes taps, so nothing waits for the stage, and a page that is loaded has nothing to act out.
import { playEffect } from "../../media/effects.js";
import { keepLooping, play } from "../acting.js";
import { changeBoard, moveSun, whisk } from "./motion/board.js";
import { rollDie } from "./motion/die.js";
import { form } from "./motion/drawn-map.js";
import { celebrate, flipCards, layCards, openDoor } from "./motion/hints.js";
import { actOut, showWhoIsUp } from "./motion/props.js";
import { clearScenes } from "./motion/scenes.js";
import { stopWalking, walk } from "./motion/walk.js";
import { NewsFirst } from "./news-first.js";

const DUSK_HOUR = "16";
/** The goblin and a spell do their work as they leave the stage, so that they don't hide it. */
const LEAVING_MS = 350;
const TRICK_MS = 700;
const CARDS_FOLLOW_MS = 900;

/** @param {ParentNode} within */
const townOn = (within) => /** @type {HTMLElement} */ (within.querySelector(".town-table"));

class TownStage extends HTMLElement {
  /**
   * The last table that had a map, as a close-up has none.
   * @type {HTMLElement | null}
   */
  #lastWithMap = null;
  /** Nor has a question any cards. @type {HTMLElement | null} */
  #lastWithCards = null;
  /** @type {Animation | undefined} */
  #announcement;
  #cardTimer = 0;
  #retells = false;
  #newsFirst = new NewsFirst();

  connectedCallback() {
    document.addEventListener("table-changed", (event) => this.#changed(event.detail));
    document.addEventListener("radio-line", (event) => this.#retell(event.target), true);
    document.addEventListener("radio-quiet", () => this.#retell(null));
    document.addEventListener("click", () => (this.#retells = true), true);
    // A hint is told once. After that its sheet shows all the hints so far.
    const folded = ({ target }) => target.open || target.classList.remove("telling");
    document.addEventListener("toggle", folded, true);
    if (document.querySelector(".telling")) this.#newsFirst.begin(townOn(document), 0);
  }

  /** @param {import("../live/shown-table.js").Change} change */
  #changed({ before, isNew, tapped }) {
    const [was, table] = [townOn(before), townOn(document)];
    if (was.querySelector(".map")) this.#lastWithMap = was;
    if (was.querySelector(".cards")) this.#lastWithCards = was;
    keepLooping(table);
    if (isNew) this.#act(was, table);
    else if (table.closest("[data-refused]")) this.#refuse(tapped);
  }

  /** @param {Element | null} tapped */
  #refuse(tapped) {
    this.#newsFirst.cancel();
    playEffect("oops");
    if (tapped instanceof HTMLElement)
      play(tapped, { rotate: ["-7deg", "7deg", "-4deg", "0deg"] }, 450);
  }

  /**
   * @param {HTMLElement} was
   * @param {HTMLElement} table
   */
  #act(was, table) {
    stopWalking();
    clearScenes();
    this.#newsFirst.cancel();
    this.#announcement?.cancel();
    moveSun(was, table);
    const [from, to] = [was.dataset.phase, table.dataset.phase];
    const find = (/** @type {string} */ selector) => table.querySelector(selector);
    if (to === "over") {
      this.#retells = true;
      layCards(0);
      celebrate(find(".ending"));
      return;
    }

    let busy = 0;
    if (to === "act" && (from === "walk" || from === "fly")) {
      walk(was, find(".close-up"), from === "fly");
    } else if ((from === "roll" || from === "turn") && find(".rolled")) {
      busy = rollDie(find(".rolled"));
    } else if ((from === "act" || from === "earn") && find(".telling")) {
      busy = openDoor(find(".teller"));
    } else if (from === to) {
      playEffect("tap");
    }
    const flipped = flipCards(this.#lastWithCards ?? was, table, find(".telling") ? busy : 0);
    busy = this.#bringNews(was, table, busy);
    const who = was.dataset.pet === table.dataset.pet ? null : was.querySelector(".who");
    const announce = (delay = 0) => {
      if (who) this.#announcement = showWhoIsUp(table, delay);
    };
    const isAnswer = (from === "act" || from === "toy") && find("[data-fresh][data-news]");
    if (isAnswer || find(".telling, .prop")) {
      this.#newsFirst.begin(table, Math.max(busy, flipped), who, announce);
    } else {
      announce(busy);
    }
    if (was.dataset.hour !== DUSK_HOUR && table.dataset.hour === DUSK_HOUR) playEffect("dusk");
  }

  /**
   * @param {HTMLElement} was
   * @param {HTMLElement} table
   * @param {number} first
   * @returns {number} when the stage is free again
   */
  #bringNews(was, table, first) {
    const [old, map] = [this.#lastWithMap, table].map((t) => t?.querySelector(`.map.${form()}`));
    let [busy, trick] = [first, 0];
    for (const prop of /** @type {NodeListOf<HTMLElement>} */ (table.querySelectorAll(".prop"))) {
      const { prop: kind, child } = prop.dataset;
      if (map && kind === "friend") whisk(old, map, child, busy);
      busy += actOut(prop, was, table, busy);
      if (kind !== "goblin" && kind !== "magic") continue;
      trick ||= Math.max(busy - LEAVING_MS, 0);
      if (map && kind === "goblin") whisk(old, map, child, Math.max(busy - LEAVING_MS, 0));
      busy += TRICK_MS;
    }
    if (old && map) changeBoard(old, map, trick);
    if (map && was.dataset.phase === "place") {
      const isNew = (piece) => !old?.querySelector(`[data-child="${piece.dataset.child}"]`);
      whisk(null, map, [...map.querySelectorAll("[data-child]")].find(isNew)?.dataset.child, 0);
    }
    return busy;
  }

  /** @param {EventTarget | null} line the one that begins, or null when the radio is done */
  #retell(line) {
    const step = line instanceof HTMLElement ? Number(line.dataset.step) : Infinity;
    if (!this.#retells || !step || !document.querySelector(".ending")) return;
    clearTimeout(this.#cardTimer);
    layCards(step - 1);
    this.#cardTimer = setTimeout(layCards, CARDS_FOLLOW_MS, step);
    for (const each of document.querySelectorAll(".told")) {
      each.classList.toggle("now", each.getAttribute("data-say") === `heard-${step}`);
    }
  }
}

customElements.define("town-stage", TownStage);
