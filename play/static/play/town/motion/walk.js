// The pet walks along the drawn paths, on the map that the close-up has just replaced.
import { playEffect } from "../../../media/effects.js";
import { isCalm, play } from "../../acting.js";
import { form, transformOf } from "./drawn-map.js";

/** @typedef {import("../../acting.js").Point} Point */
/** @typedef {[path: string, from: string, backwards: boolean]} Leg */

const STRIDE = 14;
const STRIDES_BEHIND = 3;
const LIFT_MS = 220;
const ARRIVAL_MS = 380;

/** Ends a walk that is still going on. */
export function stopWalking() {
  document.querySelector(".map.walk")?.remove();
  for (const ground of document.querySelectorAll(".map.ground")) {
    for (const animation of ground.getAnimations()) animation.cancel();
  }
}

/**
 * @param {HTMLElement} before the table with the map
 * @param {HTMLElement} closeUp
 * @param {boolean} flies
 */
export function walk(before, closeUp, flies) {
  const map = /** @type {SVGSVGElement} */ (before.querySelector(`.map.${form()}`));
  const { house, way = "[]", brought } = closeUp.dataset;
  const legs = /** @type {Leg[]} */ (JSON.parse(way));
  const pet = /** @type {Element} */ (map.querySelector(".is-up"));
  const foot = pointOf(/** @type {Element} */ (document.getElementById(`${form()}-foot-${house}`)));
  const { points, starts } = flies ? flight(pointOf(pet), foot) : follow(pointOf(pet), legs);
  const duration = points.length > 1 ? Math.min(500 + points.length * 30, 2300) : 0;

  if (flies) playEffect("magic");
  else for (let at = 0; at < (isCalm() ? 400 : duration); at += 200) playEffect("step", at / 1000);
  if (isCalm()) return;

  putBack(map, house);
  lead(pet, points, duration);
  const child = map.querySelector(`[data-child="${brought}"]`);
  if (child instanceof SVGElement) {
    const met = starts.get(child.dataset.house ?? "") ?? 0;
    const behind = points.map((_, n) => points[n - STRIDES_BEHIND]);
    lead(
      child,
      behind.map((each, n) => (n - STRIDES_BEHIND > met ? each : pointOf(child))),
      duration,
    );
  }
  film(map, closeUp, points, foot, duration);
}

/** @param {Element} piece */
function pointOf(piece) {
  const { e: x, f: y } = transformOf(piece);
  return { x, y };
}

/**
 * @param {Point} start
 * @param {Leg[]} legs
 */
function follow(start, legs) {
  const points = [start];
  /** For each place on the way, the number of the point at which it is left. */
  const starts = new Map();
  for (const [path, from, backwards] of legs) {
    const trail = /** @type {SVGPathElement} */ (
      document.getElementById(`${form()}-trail-${path}`)
    );
    const length = trail.getTotalLength();
    if (!starts.has(from)) starts.set(from, points.length - 1);
    // The pet stands beside its house, and joins the first path a little way along.
    for (let gone = points.length > 1 ? STRIDE : 3 * STRIDE; gone <= length; gone += STRIDE) {
      const { x, y } = trail.getPointAtLength(backwards ? length - gone : gone);
      points.push({ x, y: y + 6 });
    }
  }
  return { points, starts };
}

/**
 * @param {Point} start
 * @param {Point} end
 */
function flight(start, end) {
  const points = Array.from({ length: 21 }, (_, number) => {
    const share = number / 20;
    const lift = 320 * share * (1 - share);
    return {
      x: start.x + (end.x - start.x) * share,
      y: start.y + (end.y - start.y) * share - lift,
    };
  });
  return { points, starts: new Map() };
}

/**
 * The old map is only a picture now.
 * @param {SVGSVGElement} map
 * @param {string | undefined} goal
 */
function putBack(map, goal) {
  for (const each of map.querySelectorAll(".spot, defs, .lit-paths, .pointed-doily")) each.remove();
  map.querySelector(`[href="#${form()}-doily-${goal}"]`)?.classList.add("goal");
  map.classList.add("walk");
  map.setAttribute("aria-hidden", "true");
  document.querySelector(".dusk")?.after(map);
}

/**
 * @param {Element} piece
 * @param {Point[]} points
 * @param {number} duration
 */
function lead(piece, points, duration) {
  const { a: scale } = transformOf(piece);
  const transform = points.map(({ x, y }) => `translate(${x}px, ${y}px) scale(${scale})`);
  play(piece, { transform }, duration, { easing: "linear", fill: "both" });
  const waits = points.findLastIndex(({ x, y }) => x === points[0].x && y === points[0].y);
  const trot = () => piece.querySelector(".body")?.classList.add("walking");
  if (duration) setTimeout(trot, (waits / points.length) * duration);
}

/**
 * The actions already cover the map's lower part, so the camera lifts the whole way above them at
 * once, as far as the pet stays in sight. Then it moves in on the house.
 * @param {SVGSVGElement} map
 * @param {HTMLElement} closeUp
 * @param {Point[]} points
 * @param {Point} foot
 * @param {number} duration
 */
function film(map, closeUp, points, foot, duration) {
  const toScreen = /** @type {DOMMatrix} */ (map.getScreenCTM());
  const onScreen = (/** @type {Point} */ { x, y }) => new DOMPoint(x, y).matrixTransform(toScreen);
  const scene = /** @type {Element} */ (closeUp.querySelector(".scene")).getBoundingClientRect();
  const box = map.getBoundingClientRect();
  const lowest = scene.bottom - scene.height * 0.12;
  const highest = scene.top + scene.height * 0.14;
  const house = onScreen(foot);
  const ys = points.map((point) => onScreen(point).y);
  const needed = lowest - Math.max(house.y, ...ys);
  const lifted = (/** @type {number} */ n) => Math.min(((n / ys.length) * duration) / LIFT_MS, 1);
  const rises = ys.map((y, n) => Math.min(Math.max(needed, highest - y), 0) * lifted(n));
  const whole = duration + ARRIVAL_MS;

  const frames = rises.map((rise, number) => ({
    transform: `translate(0, ${rise}px) scale(1)`,
    opacity: 1,
    offset: ((number / Math.max(rises.length - 1, 1)) * duration) / whole,
  }));
  const [x, y] = [scene.x + scene.width * 0.36 - house.x, lowest - house.y];
  frames.push({ transform: `translate(${x}px, ${y}px) scale(2.2)`, opacity: 0, offset: 1 });
  const transformOrigin = `${house.x - box.x}px ${house.y - box.y}px`;
  const shot = frames.map((frame) => ({ ...frame, transformOrigin }));

  play(document.querySelector(`.map.ground.${form()}`), shot, whole, { easing: "linear" });
  play(closeUp.querySelector(".actions"), { opacity: [0, 1] }, 2 * LIFT_MS, { easing: "ease-in" });
  const camera = play(map, shot, whole, { easing: "linear", fill: "both" });
  if (camera) camera.onfinish = () => map.remove();
  setTimeout(() => map.classList.add("arriving"), duration);
}
