// The die tumbles over the meadow, shows its face, and goes back to the tray.
import { playEffect } from "../../../media/effects.js";
import { at, centre, fromWings, middleOf, perform, play, propOf } from "../../acting.js";

const TUMBLE_MS = 520;
const WHOLE_MS = 1150;

/**
 * @param {HTMLElement} die the rolled one in the tray
 * @returns {number} when it lands
 */
export function rollDie(die) {
  playEffect("die");
  const home = middleOf(die);
  if (!home) return 0;
  const faces = (die.dataset.faces ?? "").split(" ");
  const names = ["1", "3", "2", "4", ...faces.slice(-2)];
  const prop = propOf(...names.map((name) => fromWings(`.face-${name}`)));
  const toward = (/** @type {number} */ share, lift = 0) => ({
    x: home.x + (centre().x - home.x) * share,
    y: home.y + (innerHeight * 0.66 - home.y) * share - lift * innerHeight,
  });
  const lands = TUMBLE_MS / WHOLE_MS;
  const frames = [
    { ...at(home, 0.35, 540), easing: "ease-out" },
    { ...at(toward(0.5, 0.16), 0.6, 270), offset: lands * 0.45, easing: "ease-in" },
    { ...at(toward(0.85), 0.7, 60), offset: lands * 0.8, easing: "ease-out" },
    { ...at(toward(1, 0.02), 0.75, -6), offset: lands },
    { ...at(toward(1, 0.02), 0.75, -6), offset: 0.8 },
    at(home, 0.3, -9),
  ];
  perform(prop, frames, WHOLE_MS);
  play(die, { opacity: [0, 0] }, WHOLE_MS - 100);
  // Each face lies on the one before it.
  [...prop.children].forEach((face, number) => {
    play(face, { opacity: [0, 0] }, (TUMBLE_MS * number) / (names.length - 1));
  });
  return TUMBLE_MS;
}
