// The microphone: how loud it is just now, and one take at a time.

// Short of the five minutes that the server takes, so that a take is never refused for its length.
const LONGEST_MS = 295_000;
const QUIETEST_DB = -55;

export class Microphone {
  #stream;
  #audio = new AudioContext();
  #analyser = new AnalyserNode(this.#audio, { fftSize: 2048 });
  #samples = new Float32Array(2048);
  /** @type {MediaRecorder | undefined} */
  #recorder;

  /** @returns {Promise<Microphone | "insecure" | "denied" | "missing">} */
  static async open() {
    if (!navigator.mediaDevices?.getUserMedia) return isSecureContext ? "missing" : "insecure";
    if (!window.MediaRecorder) return "missing";
    try {
      // The server sets the level. A browser's own would pump up the room between the words.
      const audio = { echoCancellation: false, autoGainControl: false };
      return new Microphone(await navigator.mediaDevices.getUserMedia({ audio }));
    } catch (error) {
      return /** @type {Error} */ (error).name === "NotAllowedError" ? "denied" : "missing";
    }
  }

  /** @param {MediaStream} stream */
  constructor(stream) {
    this.#stream = stream;
    this.#audio.createMediaStreamSource(stream).connect(this.#analyser);
  }

  get isPluggedIn() {
    return this.#stream.active;
  }

  /** From 0 to 1. */
  get level() {
    this.#analyser.getFloatTimeDomainData(this.#samples);
    const peak = this.#samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    return Math.max(0, 1 - (20 * Math.log10(peak)) / QUIETEST_DB);
  }

  /** @returns {Promise<Blob>} once it is stopped, has run out of time or was unplugged */
  record() {
    const recorder = new MediaRecorder(this.#stream);
    this.#recorder = recorder;
    this.#audio.resume().catch(() => {});
    /** @type {Blob[]} */
    const chunks = [];
    const limit = setTimeout(() => recorder.stop(), LONGEST_MS);
    recorder.ondataavailable = ({ data }) => chunks.push(data);
    recorder.start();
    return new Promise((resolve) => {
      recorder.onstop = () => {
        clearTimeout(limit);
        resolve(new Blob(chunks, { type: chunks[0]?.type }));
      };
    });
  }

  stop() {
    if (this.#recorder?.state === "recording") this.#recorder.stop();
  }

  close() {
    this.stop();
    for (const track of this.#stream.getTracks()) track.stop();
    this.#audio.close();
  }
}
