// What the studio shows of the server's answers: the fresh page, a notice or a clash.

import { lockForAViewer } from "../colleagues/read-only.js";
import { here } from "./courier.js";
import { fillFields, resetChoices } from "./fields.js";
import { morph } from "./morph.js";
import { reveal } from "./reveal.js";

/** @typedef {import("./outbox.js").Job} Job */

export class StudioView {
  #studio;
  #outbox;
  #hands;
  #shownPath = location.pathname;
  #shownUrl = here();

  /**
   * @param {HTMLElement} studio
   * @param {import("./outbox.js").Outbox} outbox
   * @param {import("../colleagues/hands.js").Hands} hands
   */
  constructor(studio, outbox, hands) {
    this.#studio = studio;
    this.#outbox = outbox;
    this.#hands = hands;
  }

  get page() {
    return /** @type {HTMLElement} */ (this.#studio.querySelector("#studio"));
  }

  get notice() {
    return /** @type {import("./studio-notice.js").StudioNotice} */ (
      this.#studio.querySelector("studio-notice")
    );
  }

  get clash() {
    return /** @type {import("../colleagues/clash-choice.js").ClashChoice} */ (
      this.#studio.querySelector("clash-choice")
    );
  }

  /** Readies the page that came with the document. */
  start() {
    lockForAViewer(this.page);
    this.#fill();
    this.goToPlace({ mark: true });
  }

  showUnsent() {
    const words = this.#outbox.texts.join("\n");
    for (const list of this.#studio.querySelectorAll(".unsent-texts")) {
      if (list.textContent !== words) list.textContent = words;
    }
  }

  /**
   * @param {HTMLElement} fresh @param {number} status @param {string} url @param {Job} [job]
   * @returns {boolean} Whether the page is now the fresh one.
   */
  answer(fresh, status, url, job) {
    const clash = fresh.querySelector("#clash");
    const isAsking = this.clash.isAsking;
    if (!clash) this.clash.close();
    // In a clash the page stays as she knows it, with her field or her pad in it.
    const isShown = !clash && !this.#holdsBack(fresh, status, url, job);
    if (isShown) this.#show(fresh, status, url);
    if (clash) this.clash.ask(clash, this.#outbox);
    if (clash && !isAsking && !this.#hands.areTyping && !this.#hands.areBusy) this.clash.beckon();
    this.announce("studio:answered", { do: job?.fields.do, status });
    return isShown;
  }

  /**
   * What somebody else has deleted stays while she is in it. If she goes on, she is asked.
   * @param {HTMLElement} fresh @param {number} status @param {string} url @param {Job} [job]
   */
  #holdsBack(fresh, status, url, job) {
    const [was, is] = [this.page, fresh].map((page) => Number(page.dataset.revision));
    const isQuiet = status === 200 && url === this.#shownUrl && (!job || job.fields.do === "set");
    if (!isQuiet || is <= was + (job ? 1 : 0) || !this.#hands.wouldLose(fresh)) return false;
    const { place, new: saved } = job?.fields ?? {};
    const fields = this.#studio.querySelectorAll(`[data-place="${CSS.escape(String(place))}"]`);
    for (const field of fields) field.setAttribute("data-saved", String(saved));
    this.notice.say(this.#studio.dataset.deleted ?? "", { offer: "", isRefusal: false });
    return true;
  }

  /** @param {HTMLElement} fresh @param {number} status @param {string} url */
  #show(fresh, status, url) {
    const { goingTo, notice, offer = "", title = "", role = "" } = fresh.dataset;
    const isNewRole = role !== this.page.dataset.role;
    lockForAViewer(fresh);
    morph(this.page, fresh);
    document.title = title;
    this.#fill();
    if (goingTo && url === here()) {
      if (goingTo !== here() + location.hash) history.pushState(null, "", goingTo);
      this.goToPlace({ mark: false });
    }
    this.#shownUrl = goingTo ? goingTo.split("#")[0] : url;
    const words = notice || (isNewRole && this.#studio.getAttribute(`data-now-${role}`));
    if (words && status !== 403) this.notice.say(words, { offer, isRefusal: status === 422 });
  }

  /** @param {string} name @param {object} detail */
  announce(name, detail) {
    this.#studio.dispatchEvent(new CustomEvent(name, { bubbles: true, detail }));
  }

  #fill() {
    fillFields(this.#studio, (place) => this.#outbox.unsent(place));
    if (!this.#outbox.jobs.length) resetChoices(this.#studio);
  }

  /** @param {{mark: boolean}} options */
  goToPlace(options) {
    const main = /** @type {HTMLElement} */ (this.#studio.querySelector("main"));
    if (location.pathname !== this.#shownPath) {
      scrollTo(0, 0);
      main.focus({ preventScroll: true });
    }
    this.#shownPath = location.pathname;
    const place = new URLSearchParams(`at=${location.hash.slice(1)}`).get("at") ?? "";
    const isProblem = this.#studio.querySelector(`[data-problem="${CSS.escape(place)}"]`) !== null;
    reveal(main, place, { mark: options.mark && isProblem });
  }
}
