// The owner is found.

import { playEffect } from "../../media/effects.js";
import { BOUNCE, middleOf, play, sparkle } from "../acting.js";

/** @param {Element} table */
export function cheer(table) {
  playEffect("win");
  for (const owner of table.querySelectorAll(".owner")) {
    play(owner, { scale: [0.2, 1] }, 700, { easing: BOUNCE });
    sparkle(middleOf(owner), { reach: 0.4, count: 12, delay: 200 });
  }
}
