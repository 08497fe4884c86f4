// A door opens, a hint is told, and cards turn over: in the game, and again at its end.
import { playEffect } from "../../../media/effects.js";
import { at, BOUNCE, middleOf, perform, play, propOf, sparkle } from "../../acting.js";

const UNLOCK_MS = 600;
const HALF_FLIP_MS = 190;

/**
 * @param {Element} teller
 * @returns {number} when the hint is in sight
 */
export function openDoor(teller) {
  const [door, child] = [".doorway", ".child"].map((each) => teller.querySelector(each));
  const [lock, toolbox] = [middleOf(door), middleOf(document.querySelector(".toolbox > summary"))];
  const stands = middleOf(child);
  playEffect("door", UNLOCK_MS / 1000);
  if (lock && toolbox) {
    const frames = [at(toolbox, 0.4), { ...at(lock, 0.5), offset: 0.6 }, at(lock, 0.3, 90)];
    perform(propOf(teller.querySelector(".used-key")), frames, UNLOCK_MS + 100);
  }
  play(door, { transform: ["scaleX(0)", "none"] }, 300, { delay: UNLOCK_MS });
  if (lock && stands) {
    const translate = ["0 0", `${lock.x - stands.x}px ${lock.y - stands.y}px`, "0 0"];
    play(child, { translate, scale: [1, 0.5, 1] }, 1000, { delay: UNLOCK_MS + 100 });
  }
  const popUp = { scale: [0.3, 1], opacity: [0, 1] };
  play(teller.querySelector(".bubble"), popUp, 450, { delay: UNLOCK_MS + 200, easing: BOUNCE });
  return 2000;
}

/**
 * Turns the cards that lay face up on the table before, one after the other.
 * @param {Element} before
 * @param {Element} table
 * @param {number} first
 * @returns {number} when the last has turned
 */
export function flipCards(before, table, first) {
  let delay = first;
  for (const card of table.querySelectorAll(".cards .turned")) {
    if (!before.querySelector(`button[data-card="${card.getAttribute("data-card")}"]`)) continue;
    const later = { delay: delay + HALF_FLIP_MS };
    play(card.querySelector(".front"), { scale: ["1 1", "0 1.15"] }, HALF_FLIP_MS, { delay });
    play(card.querySelector(".back"), { scale: ["0 1.15", "1 1"] }, HALF_FLIP_MS, later);
    play(card.querySelector(".crossed"), { opacity: [0, 0, 1] }, 2 * HALF_FLIP_MS, later);
    playEffect("flip", delay / 1000);
    delay += 260;
  }
  return delay > first ? delay + 2 * HALF_FLIP_MS : 0;
}

/**
 * Lays the cards of the end screen as they lay after this many hints.
 * @param {number} hints Infinity for how the game ended
 */
export function layCards(hints) {
  for (const card of document.querySelectorAll(".suspects .turned")) {
    // A child who was asked in vain is turned last.
    const isUp = (Number(card.getAttribute("data-out-at")) || Infinity) > hints;
    if (!isUp && card.classList.contains("face-up")) playEffect("flip");
    card.classList.toggle("face-up", isUp);
  }
}

/** @param {Element} ending */
export function celebrate(ending) {
  const isWon = ending.classList.contains("won");
  playEffect(isWon ? "win" : "dusk");
  const owner = ending.querySelector(".owner");
  if (!isWon) {
    play(ending, { opacity: [0, 1] }, 1200);
    return;
  }
  const middle = middleOf(owner);
  play(owner, { scale: [0.2, 1] }, 700, { easing: BOUNCE });
  play(ending.querySelector(".bunting"), { translate: ["0 -200%", "0 0"] }, 900, {
    easing: BOUNCE,
  });
  ending.querySelectorAll(".pet").forEach((pet, number) => {
    const translate = [`${number % 2 ? 60 : -60}vw 0`, "0 0"];
    play(pet, { translate }, 900, { delay: 200 + number * 150 });
  });
  sparkle(middle, { reach: 0.6, count: 14 });
  sparkle(middle, { reach: 0.4, count: 10, delay: 900, drawing: ".heart" });
  sparkle(middle, { reach: 0.55, count: 12, delay: 1700 });
}
