// The sounds of cloth and wood, made on the spot, and a buzz where the device has one.

import { isMuted } from "../voice.js";

/** @type {AudioContext | undefined} */
let context;
/** @type {{pitch: AudioParam, loudness: AudioParam} | undefined} */
let hum;

// A browser lets sound start only from a tap or a key.
for (const type of ["pointerup", "keydown"]) {
  document.addEventListener(type, () => {
    if (!window.AudioContext) return;
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => {});
  });
}

const audible = () => (context?.state === "running" && !isMuted() ? context : undefined);

/** @param {AudioContext} audio */
function silentTone(audio) {
  const oscillator = new OscillatorNode(audio, { type: "triangle" });
  const gain = new GainNode(audio, { gain: 0 });
  oscillator.connect(gain).connect(audio.destination);
  oscillator.start();
  return { oscillator, pitch: oscillator.frequency, loudness: gain.gain };
}

/** @type {(pitch: number, seconds: number, delay?: number) => void} */
export function note(pitch, seconds, delay = 0) {
  const audio = audible();
  if (!audio) return;
  const tone = silentTone(audio);
  const start = audio.currentTime + delay;
  tone.pitch.value = pitch;
  tone.loudness.setValueAtTime(0, start);
  tone.loudness.linearRampToValueAtTime(0.14, start + 0.008);
  tone.loudness.exponentialRampToValueAtTime(0.001, start + seconds);
  tone.oscillator.stop(start + seconds);
}

/**
 * Hums while a finger moves along an edge, and dies away when it stops or strays.
 * @param {number} nearness 1 on the edge, 0 far from it
 * @param {number} height 0 to 1. The hum rises with it, so that an edge can be followed by ear.
 */
export function rub(nearness, height) {
  const audio = audible();
  if (!audio) return;
  hum ??= silentTone(audio);
  const now = audio.currentTime;
  hum.pitch.setTargetAtTime(220 * 2 ** (height * 1.6), now, 0.03);
  hum.loudness.cancelScheduledValues(now);
  hum.loudness.setTargetAtTime(0.08 * nearness, now, 0.02);
  hum.loudness.setTargetAtTime(0, now + 0.12, 0.06);
}

/** @param {boolean} upward whether the finger went up onto the figure, or down off it */
export function bump(upward) {
  note(upward ? 330 : 196, 0.07);
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(upward ? 18 : 9);
}
