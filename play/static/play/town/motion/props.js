// Gifts fly to the toolbox, the fairy and the goblin come on, and the next pet is shown large.
import { playEffect } from "../../../media/effects.js";
import {
  at,
  BOUNCE,
  centre,
  isCalm,
  middleOf,
  perform,
  play,
  propOf,
  sparkle,
  stand,
} from "../../acting.js";
import { form } from "./drawn-map.js";

const GIFT_MS = 1500;
const VISIT_MS = 2200;
const EFFECTS = { sign: "right", no: "oops", friend: "magic" };

/**
 * @param {HTMLElement} prop
 * @param {Element} table
 * @param {number} delay
 * @returns {number} how long it holds the stage
 */
export function actOut(prop, table, delay) {
  const kind = prop.dataset.prop ?? "";
  playEffect(EFFECTS[kind] ?? kind, delay / 1000);
  if (kind === "friend") return 0;
  if (kind === "fairy" || kind === "goblin") return visit(prop, table, delay);
  return give(prop, goalOf(prop, table), delay);
}

/**
 * @param {HTMLElement} prop
 * @param {Element} table
 * @returns {{place: Element | null, copy: Element | null}} where it goes, and what it becomes
 */
function goalOf({ dataset: { prop, child, house } }, table) {
  const find = (/** @type {string} */ selector) => table.querySelector(selector);
  if (prop === "key" || prop === "toy") {
    const copy = find(prop === "key" ? `[data-thing="${house}"]` : ".toolbox .toy");
    return { place: find(".toolbox > summary"), copy };
  }
  const sign = find(`.${form()} [data-sign="${child}"]`) ?? find(`#pick-${child} .wish`);
  return prop === "sign" ? { place: sign, copy: sign } : { place: null, copy: null };
}

/**
 * @param {HTMLElement} prop
 * @param {ReturnType<typeof goalOf>} goal
 * @param {number} delay
 */
function give(prop, { place, copy }, delay) {
  const [from, to] = [centre(), middleOf(place)];
  const shown = [
    { ...at(from, 0, -30), easing: BOUNCE },
    { ...at(from), offset: 0.25 },
  ];
  const end = to ? at(to, 0.25, 12) : at(from, 0, 0, 0);
  perform(
    prop,
    [...shown, { ...at(from, 1, 4), offset: 0.6, easing: "ease-in-out" }, end],
    GIFT_MS,
    delay,
  );
  if (prop.dataset.prop !== "no") sparkle(from, { delay: delay + 150, reach: 0.3 });
  if (to) setTimeout(() => prop.classList.add("in-flight"), delay + GIFT_MS * 0.55);
  play(copy, { opacity: [0, 0] }, delay + GIFT_MS);
  if (place instanceof HTMLElement) {
    play(place, { scale: [1, 1.18, 1] }, 350, { delay: delay + GIFT_MS - 80 });
  }
  return GIFT_MS;
}

/**
 * @param {HTMLElement} prop
 * @param {Element} table
 * @param {number} delay
 */
function visit(prop, table, delay) {
  const isFairy = prop.dataset.prop === "fairy";
  // A hint that is being told keeps the middle.
  const isAside = table.querySelector(".telling[open]") !== null;
  const [spot, size] = isAside
    ? [{ x: innerWidth * 0.2, y: innerHeight * 0.24 }, 0.7]
    : [centre(), 1.2];
  if (isCalm()) {
    stand(prop, spot, VISIT_MS);
    return 0;
  }
  const inForest = document.querySelector(`.ground.${form()} .${prop.dataset.prop}`);
  const home = middleOf(inForest) ?? { x: innerWidth * 1.1, y: innerHeight * 0.2 };
  const sway = (/** @type {number} */ side) => {
    const [dx, dy] = isFairy ? [0.03 * side, -0.02] : [0, -0.04 * Math.max(side, 0)];
    return at({ x: spot.x + dx * innerWidth, y: spot.y + dy * innerHeight }, size, side * 9);
  };
  const dance = [1, -1, 1, -1].map((side, n) => ({ ...sway(side), offset: 0.36 + n * 0.14 }));
  const comes = [at(home, 0.15, isFairy ? 0 : 360), { ...at(spot, size), offset: 0.22 }];
  perform(prop, [...comes, ...dance, at(home, 0.15)], VISIT_MS, delay);
  play(inForest, { opacity: [0, 0] }, VISIT_MS, { delay, fill: "none" });
  if (isFairy) sparkle(spot, { delay: delay + 500, reach: 0.36, count: 10 });
  return VISIT_MS;
}

/**
 * @param {Element} table
 * @param {number} delay
 */
export function showWhoIsUp(table, delay) {
  const rosette = table.querySelector(".who .up");
  const corner = middleOf(rosette);
  if (!corner || table.querySelector(".telling[open]")) {
    return play(rosette, { scale: [1, 1.35, 1] }, 700);
  }
  const frames = [
    { ...at(centre(), 0, -40), easing: BOUNCE },
    { ...at(centre(), 1.5), offset: 0.25 },
    { ...at(centre(), 1.5), offset: 0.68 },
    at(corner, 0.5),
  ];
  return perform(propOf(rosette), frames, 1400, delay);
}
