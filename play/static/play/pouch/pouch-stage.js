// <pouch-stage>: acts out what each move has changed. The table always shows the outcome at once and
// takes taps, so nothing waits for the stage, and a page that is loaded has nothing to act out.
import { playEffect } from "../../media/effects.js";
import { keepLooping, middleOf, sparkle } from "../acting.js";
import { celebrate, layOnCard } from "./motion/opening.js";
import { beginTurn, bringToHand, clearAway, putIntoPouch } from "./motion/pouches.js";
import { actRace } from "./motion/race.js";

/** @param {ParentNode} within */
const sceneOn = (within) => /** @type {HTMLElement} */ (within.querySelector(".scene"));

class PouchStage extends HTMLElement {
  #isCueUnsaid = false;

  connectedCallback() {
    document.addEventListener("table-changed", (event) => this.#changed(event.detail));
    document.addEventListener("pouch-traced", (event) => {
      playEffect("right");
      sparkle(middleOf(/** @type {Element} */ (event.target)), { reach: 0.34, count: 9 });
    });
  }

  /** @param {import("../live/shown-table.js").Change} change */
  #changed({ before, isNew }) {
    const [was, scene] = [sceneOn(before), sceneOn(document)];
    keepLooping(scene);
    // A picture that stands in for a word must not blink while the radio tries again.
    this.#isCueUnsaid = was.querySelector("#cue")?.matches("[data-unsaid]") ?? this.#isCueUnsaid;
    if (this.#isCueUnsaid) scene.querySelector("#cue")?.toggleAttribute("data-unsaid", true);
    // A pouch that was in the hand when help came has stayed there.
    if (scene.matches("[data-helped]")) {
      for (const pouch of scene.querySelectorAll("feel-pouch")) pouch.showAll();
    }
    if (!isNew) return;
    // What is in the air flies on. What has not set off yet belongs to a table that is gone.
    for (const each of this.getAnimations({ subtree: true })) {
      if (each.effect?.getComputedTiming().progress === null) each.cancel();
    }
    act(was, scene);
  }
}

/** @type {(was: HTMLElement, scene: HTMLElement) => void} */
function act(was, scene) {
  const [from, to] = [was.dataset.phase, scene.dataset.phase];
  if (to === "over") from === "over" || celebrate(scene);
  else if (to === "shown" && from === "feeling") layOnCard(scene);
  else if (to !== "shown" && scene.matches(".race")) clearAway(was, scene) || actRace(was, scene);
  else if (to === "practice" && scene.querySelector("feel-pouch")) putIntoPouch(scene);
  else if (to !== "feeling") playEffect("tap");
  else if (was.dataset.turn !== scene.dataset.turn || from !== "feeling") {
    // A move that is taken back leaves a pouch in the hand, and nothing is shuffled.
    if (!scene.querySelector(".in-hand")) beginTurn(scene);
  } else if (!clearAway(was, scene)) bringToHand(was, scene);
}

customElements.define("pouch-stage", PouchStage);
