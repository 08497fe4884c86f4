// Pouches are shuffled, come to the hand and are taken away, and a card is turned over.
import { playEffect } from "../../../media/effects.js";
import { BOUNCE, fromWings, middleOf, play, sparkle } from "../../acting.js";
import { fly, on, way } from "./flights.js";

const SHUFFLE_MS = 1100;
const FLIP_MS = 220;
const LIFT_MS = 300;

/** @param {Element} scene */
const placesOn = (scene) => [...scene.querySelectorAll(".place")];

/** @param {Element} scene */
export function beginTurn(scene) {
  shuffle(/** @type {Element} */ (scene.querySelector(".shelf")));
  flipCard(scene, 250);
  play(scene.querySelector(".my-turn > .art"), { scale: [0, 1] }, 600, { easing: BOUNCE });
  play(scene.querySelector(".up"), { rotate: ["-200deg", "0deg"], scale: [0.4, 1] }, 600);
}

/**
 * The paths are made up here. The browser doesn't know where any figure has gone.
 * @param {Element} shelf
 */
export function shuffle(shelf) {
  const places = placesOn(shelf);
  const mixed = () =>
    places.map((place) => ({ place, key: Math.random() })).sort((a, b) => a.key - b.key);
  const stops = [mixed(), mixed()];
  for (const [number, place] of places.entries()) {
    const [first, second] = stops.map((stop) => stop[number].place);
    const lift = place.clientHeight * (number % 2 ? 0.35 : -0.1);
    const translate = [way(place, first), way(place, shelf, lift), way(place, second), "0 0"];
    const rotate = ["0deg", "14deg", "-14deg", "0deg"];
    play(place.querySelector(".thing"), { translate, rotate }, SHUFFLE_MS, {
      easing: "ease-in-out",
    });
  }
  playEffect("shuffle");
}

/** @type {(scene: Element, delay: number) => void} */
export function flipCard(scene, delay) {
  const card = scene.querySelector(".top-card");
  play(card, { scale: ["1 1", "0 1.08"], opacity: [1, 1] }, FLIP_MS, {
    delay,
    pseudoElement: "::before",
  });
  const options = { delay: delay + FLIP_MS };
  play(card?.querySelector(".figure-card"), { scale: ["0 1.08", "1 1"] }, FLIP_MS, options);
  play(scene.querySelector(".listen"), { opacity: [0, 1] }, FLIP_MS, options);
  playEffect("flip", delay / 1000);
}

/**
 * A small pouch does the flying, so that the large one can be felt from the first moment.
 * @type {(was: Element, scene: Element) => void}
 */
export function bringToHand(was, scene) {
  const [pouch, place] = [".hand-place > .big", ".is-empty"].map((each) =>
    scene.querySelector(each),
  );
  const back = placesOn(scene)[placesOn(was).findIndex((each) => each.matches(".is-empty"))];
  // News for the whole table, such as a pet that joins, leaves the pouch in the hand.
  if (back === place) return;
  playEffect("tap");
  if (!pouch || !place) return;
  fly(
    fromWings(".flying"),
    [on(place), { ...on(pouch), offset: 0.8 }, on(pouch, 1, 0, 0)],
    LIFT_MS * 1.25,
  );
  play(pouch, { opacity: [0, 0, 1] }, LIFT_MS);
  if (!back) return;
  fly(fromWings(".flying"), [on(pouch), on(back, 0.8)], LIFT_MS);
  play(back.querySelector(".thing"), { opacity: [0, 0] }, LIFT_MS);
}

/**
 * @type {(was: Element, scene: Element) => boolean} whether this move was an adult's help
 */
export function clearAway(was, scene) {
  const before = placesOn(was);
  const gone = placesOn(scene).filter(
    (place, n) => place.matches(".is-away") && !before[n]?.matches(".is-away") && middleOf(place),
  );
  for (const place of gone) {
    fly(fromWings(".flying"), [on(place), on(place, 1.2, -12), on(place, 0, 160)], 800);
    sparkle(middleOf(place), { delay: 500, reach: 0.08, count: 5 });
  }
  const isHelp =
    gone.length > 0 || (scene.matches("[data-helped]") && !was.matches("[data-helped]"));
  if (isHelp) playEffect("magic");
  return isHelp;
}

/**
 * In practice the child sees the figure leave its card and go into the pouch.
 * @param {Element} scene
 */
export function putIntoPouch(scene) {
  const [shape, pouch] = [".top-card .figure-shape", "feel-pouch"].map((each) =>
    scene.querySelector(each),
  );
  if (!shape || !pouch) return;
  const figure = /** @type {Element} */ (shape.cloneNode(true));
  figure.classList.add("wooden");
  const frames = [on(shape), on(shape, 1.12, -6), on(pouch, 0.62), on(pouch, 0.6, 0, 0)];
  fly(figure, frames, 1500, 2 * FLIP_MS);
  flipCard(scene, 0);
}
