// Each piece of news has its act, the fairy and the goblin come on, and the next pet is shown large.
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
import { handOver, showHome } from "./scenes.js";

const BRIEF_MS = 1500;
const VISIT_MS = 2200;
const EFFECTS = { sign: "right", no: "oops", friend: "magic" };

/**
 * @param {HTMLElement} prop
 * @param {Element} was the table before
 * @param {Element} table
 * @param {number} delay
 * @returns {number} how long it holds the stage
 */
export function actOut(prop, was, table, delay) {
  const kind = prop.dataset.prop ?? "";
  playEffect(EFFECTS[kind] ?? kind, delay / 1000);
  if (kind === "friend") return 0;
  if (kind === "fairy" || kind === "goblin") return visit(prop, table, delay);
  if (kind === "sign") return showHome(prop, table, delay);
  if (!prop.querySelector(".child")) return showBriefly(prop, delay);
  return handOver(prop, was.querySelector(".yard .pet"), table, delay);
}

/**
 * @param {HTMLElement} prop
 * @param {number} delay
 */
function showBriefly(prop, delay) {
  const middle = centre();
  const frames = [
    { ...at(middle, 0, -30), easing: BOUNCE },
    { ...at(middle), offset: 0.25 },
    { ...at(middle, 1, 4), offset: 0.6, easing: "ease-in-out" },
    at(middle, 0, 0, 0),
  ];
  perform(prop, frames, BRIEF_MS, delay);
  if (prop.dataset.prop !== "no") sparkle(middle, { delay: delay + 150, reach: 0.3 });
  return BRIEF_MS;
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
