// Takes the outbox to the server, one request at a time, and tries again until it gets through.

import { morph } from "./morph.js";

/** @typedef {import("./outbox.js").Job} Job */
/** @typedef {"saved" | "saving" | "clash" | "offline" | "signed-out" | "gone" | "failed"} State */

const TYPING_PAUSE = 400;
const LONGEST_WAIT = 10_000;
const ANSWERED = [200, 409, 422];
/** @type {Record<number, State>} */
const TROUBLES = { 0: "offline", 401: "signed-out", 403: "signed-out", 404: "gone" };

export const here = () => location.pathname + location.search;

export class Courier {
  /** @type {State | null} */
  #trouble = null;
  #isSending = false;
  #isStale = false;
  #isHurried = false;
  #failures = 0;
  #timer = 0;

  /**
   * @param {HTMLElement} studio
   * @param {import("./outbox.js").Outbox} outbox
   * @param {{answered: (status: number, url: string, job?: Job) => void, changed: () => void}} tell
   */
  constructor(studio, outbox, tell) {
    this.studio = studio;
    this.outbox = outbox;
    this.tell = tell;
  }

  /** @returns {State} */
  get state() {
    return this.#trouble ?? (this.outbox.jobs.length ? "saving" : "saved");
  }

  get isBusy() {
    return this.#isSending || this.#isStale || this.outbox.jobs.length > 0;
  }

  /** Sends what is waiting, without the pause that lets typing gather. */
  flush() {
    this.#isHurried = true;
    this.send();
  }

  /** Fetches the page that the address bar names, after what is waiting. */
  refresh() {
    this.#isStale = true;
    this.flush();
  }

  /** Goes on after a clash has been settled or a job given up. */
  resume() {
    this.#trouble = null;
    this.refresh();
  }

  send() {
    clearTimeout(this.#timer);
    const [job, next] = this.outbox.jobs;
    const gathers = job?.fields.typing && !next && !job.sealed && !this.#isHurried;
    const pause = gathers ? Math.min(job.at + TYPING_PAUSE - Date.now(), TYPING_PAUSE) : 0;
    if (!this.#isSending && this.#trouble !== "clash") {
      if (pause > 0) this.#timer = setTimeout(() => this.flush(), pause);
      else if (job || this.#isStale) this.#deliver(job);
      else this.#isHurried = false;
    }
    this.tell.changed();
  }

  /** The tab is closing. Fields can go ahead unanswered, since each names its old value. */
  sendBeacons() {
    for (const job of this.outbox.jobs) {
      if (job.fields.do !== "set") return;
      job.sealed = true;
      navigator.sendBeacon(here(), new URLSearchParams(this.#values(job)));
    }
  }

  /** @param {Job | undefined} job */
  async #deliver(job) {
    const url = here();
    if (job) job.sealed = true;
    this.#isSending = true;
    this.#isStale = false;
    this.#isHurried &&= this.outbox.jobs.length > 1;
    const status = await this.#request(url, job);
    this.#isSending = false;
    if (!ANSWERED.includes(status)) {
      this.#isStale = true;
      this.#trouble = TROUBLES[status] ?? "failed";
      const wait = Math.min(1000 * 2 ** this.#failures++, LONGEST_WAIT);
      this.#timer = setTimeout(() => this.flush(), wait);
      return this.tell.changed();
    }
    this.#failures = 0;
    this.#trouble = null;
    if (job && (status === 200 || !this.outbox.handOver(job))) {
      if (status === 409) this.#trouble = "clash";
      else this.outbox.remove(job);
    }
    this.tell.answered(status, url, job);
    this.send();
  }

  /** @param {string} url @param {Job | undefined} job @returns {Promise<number>} */
  async #request(url, job) {
    let status = 0;
    const handler = (/** @type {Element} */ _, /** @type {{xhr: XMLHttpRequest}} */ { xhr }) => {
      status = xhr.status;
      if (!ANSWERED.includes(status)) return;
      const answer = new DOMParser().parseFromString(xhr.responseText, "text/html");
      const fresh = answer.getElementById("studio");
      const old = document.getElementById("studio");
      // A school's Wi-Fi may answer in the server's place, with a page of its own.
      if (fresh && old) morph(old, fresh);
      else status = 0;
    };
    const request = { source: this.studio, values: job ? this.#values(job) : {}, handler };
    await htmx.ajax(job ? "POST" : "GET", url, request).catch(() => {});
    return status;
  }

  /** @param {Job} job @returns {Record<string, any>} */
  #values(job) {
    // Signing in again changes the cookie, so it is read afresh.
    const start = `${this.studio.dataset.csrfCookie}=`;
    const cookie = document.cookie.split("; ").find((entry) => entry.startsWith(start)) ?? "";
    return { ...job.fields, token: job.token, csrfmiddlewaretoken: cookie.slice(start.length) };
  }
}
