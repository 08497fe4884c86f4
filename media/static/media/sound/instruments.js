// Wood, bells, a reed and cloth, made of sine waves and noise. Times are seconds from the start.

/** @param {number} semitones above middle C */
const hertz = (semitones) => 261.63 * 2 ** (semitones / 12);

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

export class Instruments {
  /** @param {AudioNode} output @param {number} start by the clock of its context */
  constructor(output, start) {
    this.audio = output.context;
    this.output = output;
    this.start = start;
  }

  /** A bar of a marimba. @type {(at: number, note: number, level?: number, seconds?: number) => void} */
  wood(at, note, level = 0.2, seconds = 0.45) {
    this.#tone(at, note, level, seconds);
    this.#tone(at, note + 24, level / 5, seconds / 5);
  }

  /** @type {(at: number, note: number, level?: number, seconds?: number) => void} */
  bell(at, note, level = 0.1, seconds = 0.9) {
    this.#tone(at, note, level, seconds);
    this.#tone(at, note + 12, level / 4, seconds / 2);
    this.#tone(at, note + 17.6, level / 8, seconds / 4);
  }

  /** Wood on wood. @type {(at: number, note: number, level?: number) => void} */
  knock(at, note, level = 0.25) {
    this.#tone(at, note + 3, level, 0.1, { to: note });
    this.brush(at, 0.03, hertz(note + 19), hertz(note + 12), level / 2);
  }

  /** A round note that slides. @type {(at: number, from: number, to: number, seconds: number, level?: number) => void} */
  slide(at, from, to, seconds, level = 0.12) {
    this.#tone(at, from, level, seconds, { to, type: "triangle", holds: true });
  }

  /** Cloth or card: noise in a band that moves. @type {(at: number, seconds: number, fromHertz: number, toHertz: number, level?: number) => void} */
  brush(at, seconds, fromHertz, toHertz, level = 0.3) {
    const source = new AudioBufferSourceNode(this.audio, { buffer: this.#noise(), loop: true });
    const band = new BiquadFilterNode(this.audio, { type: "bandpass", Q: 1.6 });
    band.frequency.setValueAtTime(fromHertz, this.start + at);
    band.frequency.exponentialRampToValueAtTime(toHertz, this.start + at + seconds);
    const soft = new BiquadFilterNode(this.audio, { frequency: 3200 });
    this.#sound(source, source.connect(band).connect(soft), at, seconds, level, true);
  }

  /**
   * @param {number} at @param {number} note @param {number} level @param {number} seconds
   * @param {{to?: number, type?: OscillatorType, holds?: boolean}} options
   */
  #tone(at, note, level, seconds, { to = note, type = "sine", holds = false } = {}) {
    const source = new OscillatorNode(this.audio, { type });
    source.frequency.setValueAtTime(hertz(note), this.start + at);
    source.frequency.exponentialRampToValueAtTime(hertz(to), this.start + at + seconds);
    this.#sound(source, source, at, seconds, level, holds);
  }

  /**
   * Every sound fades in and out, or it would click.
   * @param {AudioScheduledSourceNode} source @param {AudioNode} last
   * @param {number} at @param {number} seconds @param {number} level @param {boolean} holds
   */
  #sound(source, last, at, seconds, level, holds) {
    const start = this.start + at;
    const envelope = new GainNode(this.audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(level, start + (holds ? seconds / 4 : 0.005));
    if (!holds) envelope.gain.exponentialRampToValueAtTime(level / 100, start + seconds * 0.9);
    envelope.gain.linearRampToValueAtTime(0, start + seconds);
    last.connect(envelope).connect(this.output);
    source.start(start);
    source.stop(start + seconds);
  }

  #noise() {
    let buffer = noises.get(this.audio);
    if (!buffer) {
      const { sampleRate } = this.audio;
      buffer = new AudioBuffer({ length: sampleRate, sampleRate });
      buffer.copyToChannel(
        Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1),
        0,
      );
      noises.set(this.audio, buffer);
    }
    return buffer;
  }
}
