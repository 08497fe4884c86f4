// In the race: hands are joined, pouches fly to the pets that take them, and back.
import { playEffect } from "../../../media/effects.js";
import { BOUNCE, fromWings, middleOf, play, sparkle } from "../../acting.js";
import { fly, on } from "./flights.js";
import { flipCard, shuffle } from "./pouches.js";

const FLIGHT_MS = 380;

/** @type {(within: Element, selector: string) => Element[]} */
const seen = (within, selector) => [...within.querySelectorAll(selector)].filter(middleOf);

/** @type {(scene: Element, seat: string | null) => Element | null} */
const racerOn = (scene, seat) => scene.querySelector(`.team > [data-for="${seat}"]`);

/** @type {(was: HTMLElement, scene: HTMLElement) => void} */
export function actRace(was, scene) {
  const isNewCard = was.dataset.turn !== scene.dataset.turn || was.dataset.phase === "practice";
  if (isNewCard || was.dataset.phase === "shown") {
    for (const shelf of seen(scene, ".shelf")) shuffle(shelf);
    if (isNewCard) flipCard(scene, 250);
    return;
  }
  for (const racer of scene.querySelectorAll(".team > .racer")) {
    const seat = racer.getAttribute("data-for");
    const before = racerOn(was, seat);
    const [old, held] = [before, racer].map((each) => each?.getAttribute("data-holds"));
    if (racer.matches(".is-ready") && !before?.matches(".is-ready")) joinHands(scene, seat);
    if (old !== held) changePouches(scene, seat, old, held);
  }
}

/** @type {(scene: Element, seat: string | null) => void} */
function joinHands(scene, seat) {
  playEffect("key");
  for (const racer of seen(scene, `.racer[data-for="${seat}"], [data-for="${seat}"] > .racer`)) {
    play(racer, { translate: ["0 0", "0 -14%", "0 0"] }, 450, { easing: BOUNCE });
    sparkle(middleOf(racer), { reach: 0.1, count: 5 });
  }
}

/**
 * Nothing flies across a pouch that someone else is feeling.
 * @type {(scene: Element, seat: string | null, old?: string | null, held?: string | null) => void}
 */
function changePouches(scene, seat, old, held) {
  const lane = scene.querySelector(`.lane[data-mine][data-for="${seat}"]`);
  const shelves = seen(scene, ".shelf");
  for (const shelf of shelves) {
    const [back, taken] = [old, held].map((place) => place && shelf.children[Number(place)]);
    const isOwn = shelf.parentElement === lane;
    const [hand] = isOwn
      ? [...seen(shelf.parentElement, "feel-pouch, .racer"), racerOn(scene, seat)]
      : [racerOn(scene, seat)];
    for (const place of [back, taken]) {
      if (place) play(place.firstElementChild, { scale: [0, 1] }, FLIGHT_MS, { easing: BOUNCE });
    }
    if (!hand || !middleOf(hand)) continue;
    const size = hand.matches("feel-pouch") ? 1 : 0.45;
    if (taken) fly(fromWings(".flying"), [on(taken), on(hand, size, 0, 0.2)], FLIGHT_MS);
    if (back) fly(fromWings(".flying"), [on(hand, size), on(back, 0.8, 0, 0.2)], FLIGHT_MS);
  }
  if (lane || scene.querySelector(".lane[data-mine]") === null) playEffect("tap");
}
