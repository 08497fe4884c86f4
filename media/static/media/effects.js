// The games' sound effects, made on the spot. sound/scores.js names them.
import { Instruments } from "./sound/instruments.js";
import { output } from "./sound/mixer.js";
import { SCORES } from "./sound/scores.js";

// The same effect twice at once would only be twice as loud.
const SAME_SECONDS = 0.05;

/** @type {Map<string, number>} */
const lastStarts = new Map();

/**
 * Silent while muted and before the first tap, and quieter under speech.
 * @param {string} name
 * @param {number} delay in seconds
 */
export function playEffect(name, delay = 0) {
  const bus = output();
  if (!bus) return;
  const start = bus.context.currentTime + 0.01 + delay;
  if (Math.abs(start - (lastStarts.get(name) ?? -1)) < SAME_SECONDS) return;
  lastStarts.set(name, start);
  SCORES[name]?.(new Instruments(bus, start));
}
