// Says one thing at a time: by the editor's recording if there is one, else by the browser's voice.
import { duck } from "./sound/mixer.js";
import { isMuted } from "./sound/mute.js";
import { play, prepare, unlockPlayer } from "./sound/player.js";
import { canSynthesise, synthesise, unlockSynthesis } from "./sound/synthesis.js";

export { isMuted, setMuted } from "./sound/mute.js";

/**
 * @typedef {object} Words
 * @property {string} text
 * @property {string} lang
 * @property {string} [speaker] "radio", "fairy", "goblin", or a child's number in the cast
 * @property {string} [voice] the name of a browser's voice
 * @property {Step[]} [steps] the same text in pieces, if some of them are recorded
 * @typedef {{text: string, url?: string, needed?: boolean}} Step
 * @typedef {"said" | "interrupted" | "no-voice" | "not-allowed" | "failed"} Result
 */

let speaking = new AbortController();
let isUnlocked = false;
/** Languages for which the last try found no voice. @type {Set<string>} */
const unspoken = new Set();

document.addEventListener("mute-changed", () => isMuted() && hush());
// iOS sends no click from a tap on what it doesn't take for a control.
for (const type of ["touchend", "click", "keydown"]) {
  document.addEventListener(type, unlock, { capture: true });
}

function unlock() {
  if (isUnlocked || navigator.userActivation?.isActive === false) return;
  isUnlocked = true;
  unlockPlayer();
  unlockSynthesis();
}

export function hush() {
  speaking.abort();
  duck(false);
}

/**
 * As far as is known before trying.
 * @param {Words} words
 */
export async function canSay(words) {
  if (words.steps?.every((step) => step.url)) return true;
  return !unspoken.has(words.lang) && (await canSynthesise(words));
}

/**
 * Ends whatever is being said. It speaks even when the games are muted: the studio needs that.
 * @param {Words} words
 * @returns {Promise<Result>}
 */
export async function speak(words) {
  hush();
  speaking = new AbortController();
  const { signal } = speaking;
  duck(true);
  const wasLocked = !isUnlocked;
  const result = await say(words, signal);
  if (!signal.aborted) duck(false);
  if (result === "no-voice") unspoken.add(words.lang);
  else if (result === "said" && !words.steps) unspoken.delete(words.lang);
  // Before the first tap, iOS says nothing and gives no reason.
  return result === "failed" && wasLocked ? "not-allowed" : result;
}

/**
 * Says some of the page's own words, unless the games are muted.
 * @param {string} text
 */
export function announce(text) {
  if (!isMuted()) speak({ text, lang: document.documentElement.lang });
}

/**
 * @param {Words} words @param {AbortSignal} signal
 * @returns {Promise<Result>}
 */
async function say(words, signal) {
  const steps = words.steps ?? [{ text: words.text }];
  for (const { url } of steps.slice(1)) if (url) prepare(url);
  // A name alone could mislead: "the boot", for "I don't live in the boot".
  const needsVoice = steps.some((step) => step.needed && !step.url);
  if (needsVoice && !(await canSynthesise(words))) return "no-voice";
  /** @type {Result} */
  let outcome = "said";
  for (const step of steps) {
    let result = step.url ? await play(step.url, signal) : "failed";
    if (result === "failed" && step.text)
      result = await synthesise({ ...words, text: step.text }, signal);
    if (result === "said") continue;
    if (step.needed || result === "interrupted" || result === "not-allowed") return result;
    outcome = result;
  }
  return outcome;
}
