// <photo-desk>: takes files on the Figures page, and keeps the page up with their jobs.

import { refresh } from "../../to-studio.js";
import "./photo-taps.js";
import "./sending-list.js";
import { listenForFiles } from "./choosing.js";
import { goToNextName, offerFirstName } from "./naming.js";
import { forget, parcelNews, parcels } from "./parcels.js";
import { post } from "./post.js";

/** Milliseconds between two looks, by what is awaited. @type {Record<string, number>} */
const PAUSES = { tap: 100, jobs: 400, phone: 2000 };
const LONGEST_PAUSE = 5000;

class PhotoDesk extends HTMLElement {
  #leaving = new AbortController();
  #timer = 0;
  #isLooking = false;
  #quietLooks = 0;
  /** She has handed over files, and has touched nothing since. */
  #isWaiting = false;
  #fromPhone = 0;

  get #list() {
    return /** @type {import("./sending-list.js").SendingList} */ (
      this.querySelector("sending-list")
    );
  }

  get #dialog() {
    return /** @type {HTMLDialogElement} */ (this.querySelector("#phone-code"));
  }

  connectedCallback() {
    this.#leaving = new AbortController();
    const { signal } = this.#leaving;
    listenForFiles(this, (files) => this.#take(files), signal);
    this.addEventListener("click", (event) => this.#onClick(event), { signal });
    this.addEventListener("keydown", goToNextName, { signal });
    parcelNews.addEventListener("sent", () => this.#look(), { signal });
    document.addEventListener("studio:answered", () => this.#onPage(), { signal });
    for (const name of ["pointerdown", "keydown", "wheel"]) {
      document.addEventListener(name, () => this.#stopWaiting(), { signal, passive: true });
    }
    this.#fromPhone = Number(this.dataset.fromPhone);
    this.#lookLater();
    // She is back to name what she photographed, unless a link has led her to one card.
    if (!document.querySelector(".figure-grid [aria-current]")) offerFirstName();
  }

  disconnectedCallback() {
    this.#leaving.abort();
    clearTimeout(this.#timer);
  }

  #stopWaiting() {
    this.#isWaiting = false;
  }

  /** @param {File[]} files */
  #take(files) {
    this.#dialog.close();
    this.#list.send(files);
    this.#isWaiting = true;
    this.#list.querySelector("li")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {MouseEvent} event */
  #onClick({ target }) {
    const button = /** @type {Element} */ (target).closest("button")?.dataset ?? {};
    const { phoneLink, putAwayAt, reach } = this.dataset;
    if ("showCode" in button) {
      if (!this.#dialog.open) this.#dialog.showModal();
      if (reach !== "computer") this.#tell(phoneLink, { on: "yes" });
    } else if ("closeLink" in button) this.#tell(phoneLink, {});
    else if (button.putAway) this.#tell(putAwayAt, { keys: button.putAway });
  }

  /** @param {string | undefined} url @param {Record<string, string>} fields */
  async #tell(url = "", fields = {}) {
    await post(url, fields);
    refresh(this);
  }

  #onPage() {
    this.#list.handOver(this);
    const fromPhone = Number(this.dataset.fromPhone);
    if (fromPhone > this.#fromPhone && this.#dialog.open) {
      this.#dialog.close();
      this.#isWaiting = true;
    }
    this.#fromPhone = fromPhone;
    if (this.#isWaiting && offerFirstName()) this.#stopWaiting();
    this.#quietLooks = 0;
    // The look is what starts the job for a tap.
    if (this.querySelector("photo-taps[data-due]")) this.#look();
    else this.#lookLater();
  }

  #lookLater() {
    clearTimeout(this.#timer);
    const isHandingOver = [...parcels].some((parcel) => parcel.state === "sent");
    const awaited = isHandingOver ? "jobs" : (this.dataset.watch ?? "");
    const pause = PAUSES[this.querySelector("photo-taps[data-due]") ? "tap" : awaited];
    // The studio fetches the page by itself when its tab is shown again.
    if (!pause || !this.isConnected || document.hidden) return;
    const slower = this.#dialog.open ? pause : pause * 1.1 ** this.#quietLooks;
    this.#timer = setTimeout(() => this.#look(), Math.min(slower, LONGEST_PAUSE));
  }

  async #look() {
    if (this.#isLooking) return;
    this.#isLooking = true;
    const sent = [...parcels].filter((parcel) => parcel.state === "sent");
    const { status, json } = await post(this.dataset.news ?? "", {});
    this.#isLooking = false;
    this.#quietLooks += 1;
    if (!this.isConnected) return;
    for (const [key, share] of Object.entries(json?.progress ?? {})) {
      this.querySelector(`[data-key][data-upload="${key}"] progress`)?.setAttribute("value", share);
    }
    if (json?.download) {
      this.querySelector(".model-download progress")?.setAttribute("value", json.download);
    }
    const { stamp, revision } = this.dataset;
    const isStale = json ? json.stamp !== stamp || json.revision > Number(revision) : status > 400;
    const isAsked = this.closest("pack-studio")?.hasAttribute("data-busy");
    if (isStale && !isAsked) refresh(this);
    // The page is up to date and has no tile for these, so they were put away or published.
    else if (json && !isStale) sent.forEach(forget);
    this.#lookLater();
  }
}

customElements.define("photo-desk", PhotoDesk);
