// Asks every second or two who is here and whether the page is behind, and then fetches it.

import { here } from "../authoring/courier.js";
import { morph } from "../authoring/morph.js";

const PAUSE = 1500;
/** A page that has been left open, with nobody at work in the pack, asks less often. */
const IDLE_AFTER = 600_000;
const IDLE_PAUSE = 10_000;
const PATIENCE = 15_000;
const SHUT_OUT = [401, 404, 412];
/** In the other states the server is in trouble, and the courier's slower tries are enough. */
const LOOKS_WHILE = ["saved", "saving", "clash", "gone", "someone-else"];

export class Lookout {
  #timer = 0;
  #isLooking = false;
  /** A page that was not shown, and where her focus was. @type {[unknown, unknown] | []} */
  #heldBack = [];
  /** The stamp at which a clash was last brought up to date. @type {unknown} */
  #askedAt = null;

  /**
   * @param {HTMLElement} studio
   * @param {import("../authoring/courier.js").Courier} courier
   * @param {import("./hands.js").Hands} hands
   * @param {(fresh: HTMLElement) => boolean} show Says whether it did.
   */
  constructor(studio, courier, hands, show) {
    this.studio = studio;
    this.courier = courier;
    this.hands = hands;
    this.show = show;
  }

  start() {
    document.addEventListener("visibilitychange", () => this.#lookLater());
    this.#look();
  }

  #lookLater() {
    clearTimeout(this.#timer);
    if (document.hidden) return;
    const isAlone = !document.querySelector("#company li");
    const isIdle = isAlone && Date.now() - this.hands.lastUsed > IDLE_AFTER;
    this.#timer = setTimeout(() => this.#look(), isIdle ? IDLE_PAUSE : PAUSE);
  }

  async #look() {
    if (this.#isLooking) return;
    this.#isLooking = true;
    try {
      if (LOOKS_WHILE.includes(this.courier.state)) await this.#catchUp();
    } finally {
      this.#isLooking = false;
      this.#lookLater();
    }
  }

  async #catchUp() {
    const page = /** @type {HTMLElement} */ (document.getElementById("studio"));
    const [trips, url] = [this.courier.trips, here()];
    // The answers to her own edits bring her colleagues' along, and may be newer than this.
    const isWanted = () =>
      !this.courier.isBusy && this.courier.trips === trips && url === here() && !this.hands.areBusy;
    const news = await this.#fetch(`${this.studio.dataset.news}?part=${page.dataset.part}`);
    const [company, fresh] = [document, news].map((each) => each?.getElementById("company"));
    if (!company || !fresh) return;
    morph(company, fresh);
    const { stamp } = fresh.dataset;
    const { state } = this.courier;
    if (state === "gone" || state === "someone-else") return this.courier.refresh();
    if (state === "clash") {
      // The buttons must not move under her finger.
      const isDue = stamp !== this.#askedAt && !this.hands.areBusy;
      if (isDue && this.courier.askAgain()) this.#askedAt = stamp;
      return;
    }
    const isHeldBack = this.#heldBack[0] === stamp && this.#heldBack[1] === document.activeElement;
    if (stamp === page.dataset.stamp || isHeldBack || !isWanted()) return;
    const whole = (await this.#fetch(url))?.getElementById("studio");
    if (!whole || !isWanted()) return;
    this.#heldBack = this.show(whole) ? [] : [stamp, document.activeElement];
  }

  /** @param {string} url @returns {Promise<Document | null>} */
  async #fetch(url) {
    const headers = { "HX-Request": "true", "X-Editor": this.studio.dataset.editor ?? "" };
    try {
      const answer = await fetch(url, { headers, signal: AbortSignal.timeout?.(PATIENCE) });
      // The courier will be told the same, and says so.
      if (SHUT_OUT.includes(answer.status) && !this.courier.isBusy) this.courier.refresh();
      return answer.ok ? new DOMParser().parseFromString(await answer.text(), "text/html") : null;
    } catch {
      return null;
    }
  }
}
