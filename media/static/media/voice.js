// The browser's voice, and whether this device is muted.
import { keep, recall } from "./kept.js";

/** @typedef {{text: string, lang: string, pitch?: number}} Words */

let muted = recall("muted") === "yes";

export const isMuted = () => muted;

/** @param {boolean} value */
export function setMuted(value) {
  muted = value;
  keep("muted", value ? "yes" : null);
  if (value) hush();
}

export function hush() {
  window.speechSynthesis?.cancel();
}

/**
 * Settles when the words have been said, or with the browser's reason why they were not.
 * @param {Words} words
 * @returns {Promise<string>} "said", "muted", "not-allowed" before the first tap, and so on
 */
export function speak({ text, lang, pitch = 1 }) {
  if (muted) return Promise.resolve("muted");
  if (!window.speechSynthesis) return Promise.resolve("no-voice");
  return new Promise((resolve) => {
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { lang, pitch, rate: 0.95 });
    utterance.onend = () => resolve("said");
    utterance.onerror = (event) => resolve(event.error);
    // Some browsers never report the end of a line, and the queue must not wait for ever.
    setTimeout(() => resolve("said"), 3000 + text.length * 130);
    speechSynthesis.speak(utterance);
  });
}
