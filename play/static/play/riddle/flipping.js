// Cards turn over, or try to and spring back. The table shows the outcome already.
import { playEffect } from "../../media/effects.js";
import { play } from "../acting.js";

const FLIP_MS = 320;
/** However many cards turn, the last has begun by then. */
const WAVE_MS = 500;

/**
 * @param {ParentNode} before the table that has just left
 * @param {HTMLElement[]} cards
 */
export function flipChanged(before, cards) {
  const was = new Map(
    [...before.querySelectorAll(".wall-card")].map((card) => [card.dataset.card, card]),
  );
  const changed = cards.filter((card) => {
    const old = was.get(card.dataset.card);
    return old && old.matches(".turned") !== card.matches(".turned");
  });
  if (changed.length > 0) playEffect(changed.length > 2 ? "shuffle" : "flip");
  for (const [at, card] of changed.entries()) {
    const delay = at * Math.min(50, WAVE_MS / changed.length);
    const edgeOn = { scale: ["0 1.12", "1 1"] };
    play(card.firstElementChild, edgeOn, FLIP_MS / 2, { delay: delay + FLIP_MS / 2 });
    const side = was.get(card.dataset.card).firstElementChild.cloneNode(true);
    side.classList.add(card.matches(".turned") ? "old-face" : "old-back");
    card.append(side);
    const going = play(side, { scale: ["1 1", "0 1.12"] }, FLIP_MS / 2, { delay });
    if (going) going.onfinish = going.oncancel = () => side.remove();
    else side.remove();
  }
}

/** @param {HTMLElement | null} card */
export function springBack(card) {
  if (!card) return;
  card.scrollIntoView({ block: "nearest" });
  // Those who want no motion still see which card is meant.
  card.classList.add("stays");
  setTimeout(() => card.classList.remove("stays"), 2500);
  const scale = ["1 1", "0.25 1.1", "1.2 1.2", "1.15", "1.1", "1"];
  play(card, { scale, rotate: ["0deg", "0deg", "-8deg", "8deg", "-4deg", "0deg"] }, 800);
}
