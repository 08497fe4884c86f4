// Keeps a device in touch with its room: a stream, and a heartbeat that polls while that is silent.

const BEAT_MS = { shared: 6000, alone: 10_000 };
const POLL_MS = { shared: 1000, alone: 5000 };
// The server sends something every 15 seconds.
const SILENCE_MS = 25_000;
// How far a stream may be behind a heartbeat.
const GRACE_MS = 700;
const REOPEN_MS = { first: 2000, last: 60_000 };

/**
 * @typedef {{revision: number, html: string}} Push
 * @typedef {object} Room
 * @property {(peeks: boolean) => Promise<import("./asking.js").Answer>} catchUp
 * @property {() => number} revision
 * @property {(push: Push) => void} pushed
 * @property {() => boolean} isShared
 */

export class Link {
  /** @type {EventSource | null} */
  #source = null;
  #isLive = false;
  #heardAt = 0;
  #opensAt = 0;
  #reopenMs = REOPEN_MS.first;
  #timer = 0;
  #isBeating = false;
  #beatsAgain = false;
  #url;
  #room;

  /** @param {string} url @param {Room} room */
  constructor(url, room) {
    [this.#url, this.#room] = [url, room];
    const wake = () => {
      // A browser has six connections for a host, so a tab that nobody sees lets go of its own.
      this.#close(0);
      this.beat();
    };
    document.addEventListener("visibilitychange", wake);
    window.addEventListener("online", wake);
    window.addEventListener("offline", wake);
    window.addEventListener("pagehide", () => this.#close(0));
    this.#open();
    this.#plan();
  }

  /** @param {boolean} peeks asks only for the revision */
  async beat(peeks = false) {
    this.#beatsAgain = this.#isBeating;
    if (this.#isBeating || document.hidden) return;
    clearTimeout(this.#timer);
    this.#isBeating = true;
    if (Date.now() - this.#heardAt > SILENCE_MS) this.#close();
    const answer = await this.#room.catchUp(peeks).catch(() => ({ status: 0 }));
    const { status, revision, isLate } = answer;
    this.#isBeating = false;
    // The streams of other windows may have taken all connections.
    if (isLate) this.#close(REOPEN_MS.last);
    else if (!status) this.#close(0);
    else if (status < 300) this.#open();
    this.#expect(revision);
    this.#plan();
    if (this.#beatsAgain) this.beat();
  }

  /** @param {import("./asking.js").Answer} answer to a tap, which is as good as a heartbeat */
  answered({ status, revision }) {
    this.#expect(revision);
    if (this.#isLive && status > 0 && status < 300) this.#plan();
  }

  /** @param {number} revision one that the stream has to bring, if it hasn't yet */
  #expect(revision = 0) {
    const isBehind = () => this.#room.revision() < revision;
    const poll = () => {
      this.#isLive = false;
      this.beat();
    };
    if (isBehind()) setTimeout(() => isBehind() && poll(), GRACE_MS);
  }

  #plan() {
    const times = this.#isLive ? BEAT_MS : POLL_MS;
    clearTimeout(this.#timer);
    const wait = this.#room.isShared() ? times.shared : times.alone;
    this.#timer = setTimeout(() => this.beat(this.#isLive), wait);
  }

  #open() {
    if (this.#source || document.hidden || Date.now() < this.#opensAt) return;
    this.#heardAt = Date.now();
    this.#source = new EventSource(this.#url);
    this.#source.onmessage = ({ data }) => {
      const [about, html] = data.split("\n");
      this.#heard({ ...JSON.parse(about), html });
    };
    this.#source.onerror = () => {
      const wasLive = this.#isLive;
      this.#close();
      if (wasLive) this.beat();
    };
  }

  /** @param {Push & {hello?: boolean}} message */
  #heard(message) {
    this.#heardAt = Date.now();
    // A proxy that buffers hands on news of long ago.
    if (!(message.revision < this.#room.revision())) this.#isLive = true;
    this.#reopenMs = REOPEN_MS.first;
    // Something may have happened just before the stream was open.
    if (message.hello) this.beat();
    if (message.revision !== undefined) this.#room.pushed(message);
  }

  #close(pause = this.#reopenMs) {
    if (!this.#source) return;
    this.#source.close();
    this.#source = null;
    this.#isLive = false;
    this.#opensAt = Date.now() + pause;
    if (pause) this.#reopenMs = Math.min(pause * 2, REOPEN_MS.last);
  }
}
