// <real-stage>: acts out what each tap has changed at a real table. The table never waits for it.
import { playEffect } from "../../media/effects.js";
import { BOUNCE, middleOf, play, sparkle } from "../acting.js";
import { on } from "../pouch/motion/flights.js";
import { celebrate, flyToRow } from "../pouch/motion/opening.js";
import { flipCard, shuffle } from "../pouch/motion/pouches.js";

/** @param {ParentNode} within */
const sceneOn = (within) => /** @type {HTMLElement} */ (within.querySelector(".scene"));

class RealStage extends HTMLElement {
  connectedCallback() {
    document.addEventListener("table-changed", ({ detail: { before, isNew } }) => {
      if (isNew) act(sceneOn(before), sceneOn(document));
    });
  }
}

/** @type {(was: HTMLElement, scene: HTMLElement) => void} */
function act(was, scene) {
  const [from, to] = [was.dataset.step, scene.dataset.step];
  if (to === "over") celebrate(scene);
  else if (to === "shown" && from !== to) judge(scene);
  else if (to === "called") playEffect("toy");
  else if (to === "practice" || (from !== to && ["finding", "joining"].includes(to ?? ""))) {
    flipCard(scene, 0);
    play(scene.querySelector(".player > .art"), { scale: [0, 1] }, 600, { easing: BOUNCE });
  } else playEffect("tap");
}

/** @param {HTMLElement} scene */
function judge(scene) {
  const won = scene.querySelector(".is-won > .figure-card");
  playEffect(won ? "right" : "oops");
  for (const each of scene.querySelectorAll(".verdict, .burst")) {
    play(each, { scale: [0, 1] }, 400, { easing: BOUNCE });
  }
  const pouches = scene.querySelector(".scenery");
  if (pouches && scene.querySelector(".chores .sign-mix")) shuffle(pouches);
  if (!won) return;
  sparkle(middleOf(won), { reach: 0.42, count: 11 });
  const place = [...scene.querySelectorAll(".is-up .won")].at(-1);
  if (place) flyToRow(won, on(won), place, 300);
}

customElements.define("real-stage", RealStage);
