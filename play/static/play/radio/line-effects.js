// Plays the sound effect that belongs to a line, as the radio begins to say it.
import { playEffect } from "../../media/effects.js";

/** By a line's code, or by the first word of it. @type {Record<string, string>} */
const EFFECTS = {
  paper_rolled: "die",
  gives_key: "key",
  gives_toy: "toy",
  door_opens: "door",
  earn_right: "right",
  spell: "magic",
  fairy: "fairy",
  goblin: "goblin",
  wrong: "oops",
  won: "win",
  dark: "dusk",
  no_toys: "dusk",
};

document.addEventListener("radio-line", (event) => {
  const { code = "" } = event.detail.element.dataset;
  const effect = EFFECTS[code] ?? EFFECTS[code.split("_")[0]];
  if (effect) playEffect(effect);
});
