// Plays recordings. iOS unlocks one audio element at a time, so there is only this one.
import { volume } from "./mute.js";

// A recording that has not moved on for this long is given up, and the browser's voice steps in.
const STALL_MS = 4000;

const audio = new Audio();
let isPlaying = false;

/** @type {Set<string>} */
const fetched = new Set();

/** To be called from within a tap. */
export function unlockPlayer() {
  if (isPlaying) return;
  audio.removeAttribute("src");
  audio.load();
}

/**
 * Brings a recording that is about to be played into the browser's cache, so that it leaves no gap.
 * @param {string} url
 */
export function prepare(url) {
  if (fetched.has(url) || url.startsWith("blob:")) return;
  fetched.add(url);
  fetch(url)
    .then((response) => response.blob())
    .catch(() => fetched.delete(url));
}

/**
 * @param {string} url
 * @param {AbortSignal} signal
 * @returns {Promise<import("../voice.js").Result>}
 */
export function play(url, signal) {
  if (signal.aborted) return Promise.resolve("interrupted");
  return new Promise((resolve) => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let stall = 0;

    /** @param {import("../voice.js").Result} result */
    const end = (result) => {
      if (listening.signal.aborted) return;
      listening.abort();
      clearTimeout(stall);
      audio.pause();
      isPlaying = false;
      resolve(result);
    };
    const watch = () => {
      clearTimeout(stall);
      stall = setTimeout(() => end("failed"), STALL_MS);
    };
    audio.src = url;
    audio.volume = volume();
    audio.addEventListener("timeupdate", watch, options);
    audio.addEventListener("ended", () => end("said"), options);
    audio.addEventListener("error", () => end("failed"), options);
    signal.addEventListener("abort", () => end("interrupted"), options);
    isPlaying = true;
    watch();
    audio.play().catch(({ name }) => end(name === "NotAllowedError" ? "not-allowed" : "failed"));
  });
}
