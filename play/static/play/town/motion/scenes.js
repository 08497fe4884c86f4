// What a child answers is shown large: it hands a gift to the pet, or stands at its own house.
import {
  at,
  BOUNCE,
  isCalm,
  middleOf,
  perform,
  play,
  propOf,
  sparkle,
  stand,
} from "../../acting.js";
import { form } from "./drawn-map.js";

const SCENE_MS = 2600;
/** Of the screen's shorter side, as in stage.css. */
const PROP_SHARE = 0.36;

/** A scene is large, so it makes way for the next move. */
export function clearScenes() {
  for (const scene of document.querySelectorAll("[data-stage] > .large")) scene.remove();
}

/** Where a scene is shown, clear of the actions and the die: its middle, width and scale. */
function sceneSpot() {
  const width = Math.min(innerWidth * 0.8, innerHeight * 0.48);
  const scale = width / (PROP_SHARE * Math.min(innerWidth, innerHeight));
  return { middle: { x: innerWidth / 2, y: innerHeight * 0.36 }, width, scale };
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
  return { place: sign, copy: sign };
}

/**
 * The child holds the gift up and passes it to the pet. From there it flies to the toolbox.
 * @param {HTMLElement} prop
 * @param {Element | null} pet
 * @param {Element} table
 * @param {number} delay
 */
export function handOver(prop, pet, table, delay) {
  const goal = goalOf(prop, table);
  const { middle, width, scale } = sceneSpot();
  const child = prop.querySelector(".child");
  const scene = propOf(child, pet);
  child?.remove();
  scene.classList.add("large");
  const within = (x = 0, y = 0) => ({ x: middle.x + x * width, y: middle.y + y * width });
  const [hand, air, paws] = [within(0.02, -0.1), within(0.16, -0.26), within(0.2, 0.27)];
  if (isCalm()) {
    prop.classList.add("large", "gift");
    stand(scene, middle, SCENE_MS, scale);
    stand(prop, within(0.1, -0.18), SCENE_MS, scale * 0.45);
    return SCENE_MS;
  }
  prop.classList.add("gift");
  const stays = [0.1, 0.8].map((offset) => ({ ...at(middle, scale), offset }));
  const gone = at(middle, scale * 0.8, 0, 0);
  perform(scene, [gone, ...stays, { ...gone, offset: 0.9 }, gone], SCENE_MS, delay);
  const after = (share = 0) => ({ delay: delay + SCENE_MS * share });
  play(scene.querySelector(".child"), { rotate: ["0deg", "9deg", "0deg"] }, 800, after(0.28));
  const hop = { translate: ["0 0", "0 -16%", "0 0", "0 -10%", "0 0"] };
  play(scene.querySelector(".pet"), hop, 600, after(0.56));
  const to = middleOf(goal.place);
  const frames = [
    at(hand, 0),
    { ...at(hand, 0, -30), offset: 0.06, easing: BOUNCE },
    { ...at(hand, scale * 0.45), offset: 0.2 },
    { ...at(hand, scale * 0.45), offset: 0.32, easing: "ease-in" },
    { ...at(air, scale * 0.6, 10), offset: 0.45, easing: "ease-out" },
    { ...at(paws, scale * 0.4), offset: 0.58 },
    { ...at(paws, scale * 0.4, -6), offset: 0.78, easing: "ease-in-out" },
    to ? at(to, 0.25, 12) : at(paws, 0),
  ];
  perform(prop, frames, SCENE_MS, delay);
  sparkle(paws, { ...after(0.56), reach: 0.2 });
  return land(goal, delay);
}

/**
 * The child is shown at its own house, which then shrinks to where it is remembered.
 * @param {HTMLElement} prop
 * @param {Element} table
 * @param {number} delay
 */
export function showHome(prop, table, delay) {
  const goal = goalOf(prop, table);
  const { middle, scale } = sceneSpot();
  prop.classList.add("large");
  if (isCalm()) {
    stand(prop, middle, SCENE_MS, scale);
    return SCENE_MS;
  }
  const place = middleOf(goal.place);
  const frames = [
    { ...at(place ?? middle, 0.1), easing: BOUNCE },
    { ...at(middle, scale), offset: 0.18 },
    { ...at(middle, scale), offset: 0.82, easing: "ease-in-out" },
    at(place ?? middle, place ? 0.2 : 0),
  ];
  perform(prop, frames, SCENE_MS, delay);
  return land(goal, delay);
}

/**
 * @param {ReturnType<typeof goalOf>} goal
 * @param {number} delay
 */
function land({ place, copy }, delay) {
  play(copy, { opacity: [0, 0] }, delay + SCENE_MS);
  if (place instanceof HTMLElement) {
    play(place, { scale: [1, 1.18, 1] }, 350, { delay: delay + SCENE_MS - 80 });
  }
  return SCENE_MS;
}
