// Takes the outbox to the server, one request at a time, and tries again until it gets through.

import { csrfToken } from "./to-studio.js";

/** @typedef {import("./outbox.js").Job} Job */
/**
 * @typedef {"saved" | "saving" | "clash" | "offline" | "signed-out" | "someone-else" | "gone"
 *   | "viewer" | "resting" | "failed"} State
 */

const TYPING_PAUSE = 400;
const LONGEST_WAIT = 10_000;
const ANSWERED = [200, 403, 409, 422];
/** @type {Record<number, State>} */
const TROUBLES = {
  0: "offline",
  401: "signed-out",
  403: "signed-out",
  404: "gone",
  412: "someone-else",
  502: "offline",
  503: "resting",
  504: "offline",
};

export const here = () => location.pathname + location.search;

export class Courier {
  /** How many requests it has begun. */
  trips = 0;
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
   * @param {{
   *   answered: (fresh: HTMLElement, status: number, url: string, job?: Job) => void,
   *   changed: () => void,
   * }} tell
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

  /** Sends the job that clashed once more, to learn what the other side is by now. */
  askAgain() {
    const isFree = this.#trouble === "clash" && !this.#isSending;
    if (isFree) this.#deliver(this.outbox.jobs[0]);
    return isFree;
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
      const url = `${location.pathname}?as=${this.studio.dataset.editor}`;
      navigator.sendBeacon(url, new URLSearchParams(this.#values(job)));
    }
  }

  /** @param {Job | undefined} job */
  async #deliver(job) {
    const url = here();
    if (job) job.sealed = true;
    this.#isSending = true;
    this.#isStale = false;
    this.#isHurried &&= this.outbox.jobs.length > 1;
    this.trips += 1;
    const { status, fresh } = await this.#request(url, job);
    this.#isSending = false;
    // She has chosen while it was asking again.
    if (job && !this.outbox.jobs.includes(job)) return this.refresh();
    if (!fresh || status === 403) {
      this.#isStale = true;
      // A school's Wi-Fi may answer in the server's place, with a page of its own.
      this.#trouble = fresh ? "viewer" : (TROUBLES[status === 200 ? 0 : status] ?? "failed");
      if (fresh) this.tell.answered(fresh, status, url, job);
      const wait = Math.min(1000 * 2 ** this.#failures++, LONGEST_WAIT);
      this.#timer = setTimeout(() => this.flush(), wait);
      return this.tell.changed();
    }
    this.#failures = 0;
    this.#trouble = null;
    if (status === 409) this.#trouble = "clash";
    else if (job && (status === 200 || !this.outbox.handOver(job))) this.outbox.remove(job);
    this.tell.answered(fresh, status, url, job);
    this.send();
  }

  /** @param {string} url @param {Job | undefined} job */
  async #request(url, job) {
    const answer = { status: 0, fresh: /** @type {HTMLElement | null} */ (null) };
    const handler = (/** @type {Element} */ _, /** @type {{xhr: XMLHttpRequest}} */ { xhr }) => {
      answer.status = xhr.status;
      if (!ANSWERED.includes(xhr.status)) return;
      const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
      answer.fresh = page.getElementById("studio");
    };
    const headers = { "X-Editor": this.studio.dataset.editor };
    const request = { source: this.studio, values: job ? this.#values(job) : {}, headers, handler };
    await htmx.ajax(job ? "POST" : "GET", url, request).catch(() => {});
    return answer;
  }

  /** @param {Job} job @returns {Record<string, any>} */
  #values(job) {
    return { ...job.fields, token: job.token, csrfmiddlewaretoken: csrfToken() };
  }
}
