// Has the browser say some words, and never waits for ever: its speech is known to stall.
import { cast } from "./browser-voices.js";
import { volume } from "./mute.js";

const START_MS = 4000;
const LOOK_MS = 500;
// Some browsers drop what they are given straight after being stopped.
const BREATH_MS = 80;
const SHUNNED_MS = 120_000;

/** When each voice last failed. @type {Map<string, number>} */
const failures = new Map();
let breath = Promise.resolve();
// Chrome drops the events of an utterance that nothing refers to.
/** @type {Set<SpeechSynthesisUtterance>} */
const held = new Set();

/** @param {SpeechSynthesisVoice} voice Those on the internet all fail together. */
const nameOf = (voice) => (voice.localService ? voice.name : "internet");

/** @param {SpeechSynthesisVoice} voice */
const works = (voice) => Date.now() - (failures.get(nameOf(voice)) ?? -SHUNNED_MS) >= SHUNNED_MS;

/** @param {import("../voice.js").Words} words */
export const canSynthesise = async (words) => (await cast(words, works)) !== null;

/**
 * @param {import("../voice.js").Words} words
 * @param {AbortSignal} signal
 * @returns {Promise<import("../voice.js").Result>}
 */
export async function synthesise(words, signal) {
  const casting = await cast(words, works);
  await breath;
  if (signal.aborted) return "interrupted";
  if (!casting) return "no-voice";
  // Chrome's voices stop without a word after about 15 seconds.
  const parts = words.text.length > 150 ? words.text.split(/([^.!?]{40,}?[.!?]\s+)/) : [words.text];
  for (const text of parts.filter(Boolean)) {
    const result = await utter(text, words.lang, casting, signal);
    const { voice } = casting;
    if (voice && (result === "no-voice" || (result === "failed" && !voice.localService))) {
      failures.set(nameOf(voice), Date.now());
      return synthesise(words, signal);
    }
    if (result !== "said") return result;
  }
  return "said";
}

/** iOS speaks only once something has been said from within a tap. */
export function unlockSynthesis() {
  if (!window.speechSynthesis?.getVoices().length) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { volume: 0 }));
}

/**
 * @param {string} text @param {string} lang
 * @param {import("./browser-voices.js").Casting} casting @param {AbortSignal} signal
 * @returns {Promise<import("../voice.js").Result>}
 */
function utter(text, lang, { voice, pitch, rate }, signal) {
  if (signal.aborted) return Promise.resolve("interrupted");
  return new Promise((resolve) => {
    const utterance = new SpeechSynthesisUtterance(text);
    // Android goes by the language alone, and every other system by the voice.
    Object.assign(utterance, { lang: voice?.lang.replaceAll("_", "-") ?? lang, pitch, rate });
    utterance.volume = volume();
    if (voice) utterance.voice = voice;
    const longest = START_MS + text.length * 250;
    let waited = 0;
    let hasStarted = false;

    /** @param {import("../voice.js").Result} result */
    const end = (result, { cancels = false } = {}) => {
      if (!held.delete(utterance)) return;
      clearInterval(watch);
      if (cancels) {
        speechSynthesis.cancel();
        breath = new Promise((wake) => setTimeout(wake, BREATH_MS));
      }
      resolve(result);
    };
    const watch = setInterval(() => {
      waited += LOOK_MS;
      if (hasStarted && !speechSynthesis.speaking) end("said");
      else if (!hasStarted && waited >= START_MS) end("failed", { cancels: true });
      else if (waited >= longest) end("said", { cancels: true });
    }, LOOK_MS);
    signal.addEventListener("abort", () => end("interrupted", { cancels: true }));
    utterance.onstart = () => {
      hasStarted = true;
    };
    utterance.onend = () => end("said");
    utterance.onerror = ({ error }) => {
      if (error === "not-allowed") end(error);
      else end(["interrupted", "canceled", "audio-busy"].includes(error) ? "failed" : "no-voice");
    };
    held.add(utterance);
    if (speechSynthesis.paused) speechSynthesis.resume();
    speechSynthesis.speak(utterance);
  });
}
