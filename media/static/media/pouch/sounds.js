// What a finger hears, so that an edge can be followed by ear, and a buzz where there is one.
//
//   outside       cloth rustles
//   inside        wood rumbles
//   on the edge   a clear note, higher toward the top, and left or right as the finger is
//   drifting off  the note wavers and fades, and the rustle or the rumble says to which side
//   a corner      a bell

import { Instruments } from "../sound/instruments.js";
import { output } from "../sound/mixer.js";
import { POUCH } from "./relief.js";

/** @typedef {import("./edge.js").Touch} Touch */

const RUSTLE = 0.05;
const RUMBLE = 0.5;
const NOTE = 0.075;
/** The hertz by which two notes beat, just before they are lost. */
const WAVER = 14;
const GLIDE_SECONDS = 0.025;
/** A finger that rests goes on sounding for so long. */
const HOLD_SECONDS = 0.5;

/** One for each finger. @type {ReturnType<typeof newVoice>[]} */
const voices = [];

/** @param {AudioNode} bus */
function newVoice(bus) {
  const audio = bus.context;
  const all = new GainNode(audio, { gain: 0 });
  const side = new StereoPannerNode(audio);
  all.connect(side).connect(bus);
  /** @param {AudioNode} source */
  const fader = (source) => {
    const node = new GainNode(audio, { gain: 0 });
    source.connect(node).connect(all);
    return node.gain;
  };
  const { sampleRate } = audio;
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < sampleRate; at++) samples[at] = Math.random() * 2 - 1;
  const noise = new AudioBufferSourceNode(audio, { buffer, loop: true });
  /** @type {(frequency: number, Q: number) => AudioNode} */
  const band = (frequency, Q) =>
    noise.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q }));
  const notes = [0, 1].map(() => new OscillatorNode(audio, { type: "triangle" }));
  for (const source of [noise, ...notes]) source.start();
  return {
    all: all.gain,
    side: side.pan,
    rustle: fader(band(3400, 1.2)),
    rumble: fader(band(240, 3)),
    notes: notes.map((note) => ({ pitch: note.frequency, loudness: fader(note) })),
  };
}

/**
 * @param {number} finger its number on the page
 * @param {import("./relief.js").Point} at
 * @param {Touch} touch
 */
export function rub(finger, at, { inside, off }) {
  const bus = output();
  if (!bus) return;
  voices[finger] ??= newVoice(bus);
  const [voice, now] = [voices[finger], bus.context.currentTime];
  /** @type {(setting: AudioParam, value: number) => unknown} */
  const set = (setting, value) => setting.setTargetAtTime(value, now, GLIDE_SECONDS);
  const pitch = 262 * 2 ** ((2.4 * (POUCH.top + POUCH.height - at.y)) / POUCH.height);
  const [first, second] = voice.notes;
  set(first.pitch, pitch);
  set(first.loudness, off ? (NOTE / 2) * (1 - off) : NOTE);
  set(second.pitch, pitch + WAVER * (0.4 + 0.6 * off));
  set(second.loudness, off ? (NOTE / 2) * (1 - off) : 0);
  set(voice.rustle, inside ? 0 : RUSTLE * Math.sqrt(off));
  set(voice.rumble, inside ? RUMBLE * Math.sqrt(off) : 0);
  set(voice.side, Math.max(-0.8, Math.min(0.8, at.x / 250)));
  voice.all.cancelScheduledValues(now);
  set(voice.all, 1);
  voice.all.setTargetAtTime(0, now + HOLD_SECONDS, 0.08);
}

/**
 * Marks the moment at which a finger meets the edge or a corner, however fast it goes.
 * @param {Touch | undefined} before
 * @param {Touch} touch
 */
export function bump(before, touch) {
  const bus = output();
  const band = bus && new Instruments(bus, bus.context.currentTime);
  const hasLeaptOver = before && before.off > 0 && before.inside !== touch.inside;
  if (touch.zone === "corner" && before?.zone !== "corner") {
    band?.bell(0, touch.mark.turn > 0 ? 31 : 24, 0.11, 0.45);
    buzz([14, 45, 14]);
  } else if (hasLeaptOver || (touch.off === 0 && before?.off !== 0)) {
    band?.knock(0, before?.inside ? 0 : 7, 0.16);
    buzz([16]);
  }
}

/** @param {number[]} pattern */
function buzz(pattern) {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}
