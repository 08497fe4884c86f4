// The one audio context, and the way from an effect to the loudspeaker.
import { isMuted, volume } from "./mute.js";

const UNDER_SPEECH = 0.5;

/** @type {GainNode | undefined} */
let bus;
let isDucked = false;

const loudness = () => (isMuted() ? 0 : volume() * (isDucked ? UNDER_SPEECH : 1));
const settle = () => bus?.gain.setTargetAtTime(loudness(), bus.context.currentTime, 0.04);

// A browser lets sound start only from a tap or a key, and iOS stops it again after a call.
for (const type of ["pointerup", "click", "keydown"]) {
  document.addEventListener(type, wake, { capture: true });
}
document.addEventListener("mute-changed", settle);

function wake() {
  if (!window.AudioContext) return;
  if (!bus) {
    bus = new GainNode(new AudioContext(), { gain: loudness() });
    bus.connect(bus.context.destination);
  }
  const context = /** @type {AudioContext} */ (bus.context);
  if (context.state !== "running") context.resume().catch(() => {});
}

/** What a sound is connected to. There is none while muted, or before the first tap. */
export const output = () => (bus?.context.state === "running" && !isMuted() ? bus : undefined);

/** @param {boolean} isSpeaking Effects are quieter under speech. */
export function duck(isSpeaking) {
  isDucked = isSpeaking;
  settle();
}
