// The figure comes out and is laid on the card, a won card flies to its row, and the party.
import { playEffect } from "../../../media/effects.js";
import { at, BOUNCE, fromWings, middleOf, play, sparkle } from "../../acting.js";
import { fly, on, way } from "./flights.js";

const CHANGE_PLACES_MS = 350;
const LAID_MS = 1150;
const TO_ROW_MS = 750;

/** @param {Element} scene */
export function layOnCard(scene) {
  const find = (/** @type {string} */ selector) =>
    /** @type {Element} */ (scene.querySelector(selector));
  const [pouch, card, figure] = [".emptied", ".laid > .figure-card", ".wooden"].map(find);
  const isRight = find(".laid").matches(".is-right");
  const { height } = pouch.getBoundingClientRect();
  const [inside, above] = [way(figure, pouch), way(figure, pouch, height * 0.55)];
  const [toCard, toPouch, won] = [way(pouch, card), way(card, pouch), on(card)];

  play(pouch, { translate: [toCard, "0 0"], scale: [1.8, 1] }, CHANGE_PLACES_MS);
  play(card, { translate: [toPouch, "0 0"], scale: [0.6, 1] }, CHANGE_PLACES_MS);
  const comesOut = [
    { translate: inside, scale: 0, rotate: "-50deg" },
    { translate: above, scale: 0.55, rotate: "-20deg", offset: 0.35 },
    { scale: 1.2, offset: 0.8 },
    {},
  ];
  play(figure, comesOut, LAID_MS - CHANGE_PLACES_MS, {
    delay: CHANGE_PLACES_MS,
    easing: "ease-in-out",
  });
  for (const each of scene.querySelectorAll(".verdict, .burst")) {
    play(each, { scale: [0, 1] }, 400, { delay: LAID_MS, easing: BOUNCE });
  }
  playEffect("toy", CHANGE_PLACES_MS / 1000);
  playEffect(isRight ? "right" : "oops", LAID_MS / 1000);
  const place = [...scene.querySelectorAll(".is-up .won")].at(-1);
  if (place && (isRight || find(".laid").matches("[data-won]"))) flyToRow(card, won, place);
  if (isRight) {
    sparkle(middleOf(find(".laid")), { delay: LAID_MS, reach: 0.42, count: 11 });
  } else {
    // It tries this way and that, as a child would.
    const transform = ["none", "rotate(-14deg)", "rotate(8deg)", "none"];
    play(figure, { transform }, 1000, { delay: LAID_MS, easing: "ease-in-out" });
  }
}

/** @type {(card: Element, start: Keyframe, place: Element, delay?: number) => void} */
export function flyToRow(card, start, place, delay = LAID_MS + 350) {
  fly(
    card,
    [{ ...start, opacity: 0 }, { ...start, offset: 0.1 }, on(place, 0.9, -360)],
    TO_ROW_MS,
    delay,
  );
  play(place, { scale: [0, 1] }, 350, { delay: delay + TO_ROW_MS - 80, easing: BOUNCE });
}

/** @param {Element} scene */
export function celebrate(scene) {
  playEffect("win");
  const middle = middleOf(scene.querySelector(".winners"));
  for (const [number, each] of scene.querySelectorAll(".winners > *").entries()) {
    play(each, { scale: [0, 1] }, 700, { delay: number * 150, easing: BOUNCE });
  }
  for (const row of scene.querySelectorAll(".places, .met")) {
    for (const [number, card] of [...row.children].entries()) {
      play(card, { scale: [0, 1] }, 350, {
        delay: 300 + Math.min(number, 12) * 140,
        easing: BOUNCE,
      });
    }
  }
  for (let number = 0; number < 12; number++) {
    const x = (((number * 5) % 12) / 11) * innerWidth;
    const falls = [
      { ...at({ x, y: -innerHeight * 0.25 }, 1.8, number * 50), easing: "linear" },
      at({ x, y: innerHeight * 1.25 }, 1.8, number * 50 + 90),
    ];
    fly(fromWings(".handful"), falls, 3000, number * 260);
  }
  sparkle(middle, { reach: 0.55, count: 14, delay: 200 });
  sparkle(middle, { reach: 0.45, count: 10, delay: 1100 });
}
