// <pack-studio>: turns typing, taps and links into jobs for the outbox, and shows the answers.

import "../media/copy-button.js";
import "./studio-notice.js";
import { Courier, here } from "./courier.js";
import { fillFields, isBound, isHalfTyped, isTyped, readField, resetChoices } from "./fields.js";
import { isMorphing } from "./morph.js";
import { Outbox } from "./outbox.js";
import { clearMarks, reveal } from "./reveal.js";

/** @typedef {import("./outbox.js").Job} Job */

class PackStudio extends HTMLElement {
  #outbox = new Outbox(this.dataset.pack ?? "");
  #courier = new Courier(this, this.#outbox, {
    answered: (status, url, job) => this.#onAnswer(status, url, job),
    changed: () => this.#onState(),
  });
  /** What to do once nothing is waiting. @type {(() => void) | null} */
  #afterSaving = null;
  #shownPath = location.pathname;

  get #page() {
    return /** @type {HTMLElement} */ (this.querySelector("#studio"));
  }

  get #notice() {
    return /** @type {import("./studio-notice.js").StudioNotice} */ (
      this.querySelector("studio-notice")
    );
  }

  connectedCallback() {
    const courier = this.#courier;
    this.addEventListener("input", ({ target }) => isTyped(target) && this.#onField(target));
    this.addEventListener("change", ({ target }) => this.#onChange(target));
    this.addEventListener("focusout", ({ target }) => this.#onBlur(target));
    this.addEventListener("pointerdown", clearMarks);
    this.addEventListener("click", (event) => this.#onClick(event));
    this.addEventListener("submit", (event) => this.#onSubmit(event));
    this.addEventListener("close", (event) => this.#onClashClosed(event.target), true);
    this.addEventListener("studio:do", (event) =>
      this.#do(/** @type {CustomEvent} */ (event).detail),
    );
    addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("popstate", () => this.#arrive());
    addEventListener("online", () => courier.flush());
    addEventListener("pagehide", () => courier.sendBeacons());
    addEventListener("beforeunload", (event) => {
      if (this.#outbox.jobs.length && !this.#outbox.isSafe) event.preventDefault();
    });
    document.addEventListener("visibilitychange", () =>
      document.hidden ? courier.flush() : courier.refresh(),
    );
    this.#fill();
    this.#goToPlace({ mark: true });
    courier.flush();
  }

  /** @param {EventTarget | null} field */
  #onField(field, isFinished = false) {
    if (!isBound(field) || (isHalfTyped(field) && !isFinished)) return;
    const { place = "", saved = "null", label } = field.dataset;
    const old = this.#outbox.unsent(place) ?? saved;
    const value = readField(field, old);
    if (JSON.stringify(JSON.parse(old)) === value) return;
    this.#notice.dismiss();
    this.#outbox.set({
      place,
      old,
      new: value,
      label: label ?? field.ariaLabel ?? field.labels?.[0]?.textContent?.trim() ?? "",
      typing: isTyped(field) ? "yes" : "",
    });
    this.#courier.send();
  }

  /** @param {EventTarget | null} control */
  #onChange(control) {
    if (isMorphing()) return;
    if (isBound(control)) this.#onField(control);
    else if (control instanceof HTMLElement && control.dataset.do) {
      const { name, value, type, checked } = /** @type {HTMLInputElement} */ (control);
      this.#run(control, { [name]: type === "checkbox" && !checked ? "" : value });
    }
  }

  /** @param {EventTarget | null} field */
  #onBlur(field) {
    if (!isTyped(field) || isMorphing()) return;
    this.#onField(field, true);
    this.#courier.flush();
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const target = /** @type {Element} */ (event.target).closest("a[href], button");
    if (target instanceof HTMLAnchorElement) this.#onLink(event, target);
    else if (target?.matches("[data-retry]")) this.#courier.refresh();
    else if (target?.matches("[data-give-up]")) {
      if (this.#outbox.jobs.length) this.#outbox.remove(this.#outbox.jobs[0]);
      this.#courier.resume();
    } else if (target instanceof HTMLElement && target.dataset.do) {
      event.preventDefault();
      // A double click would add two, or delete whatever slid under the pointer.
      if (event.detail < 2 || "repeats" in target.dataset) this.#run(target);
    }
  }

  /** @param {MouseEvent} event @param {HTMLAnchorElement} link */
  #onLink(event, link) {
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || link.target;
    if (opensElsewhere || link.origin !== location.origin) return this.#courier.flush();
    if (link.pathname.startsWith(this.dataset.home ?? "") && link.pathname.endsWith("/")) {
      event.preventDefault();
      if (link.href !== location.href) history.pushState(null, "", link.href);
      this.#arrive();
    } else if (this.#courier.state === "saving") {
      event.preventDefault();
      this.#whenSaved(() => location.assign(link.href));
    }
  }

  /** @param {SubmitEvent} event */
  #onSubmit(event) {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.method === "dialog") return;
    event.preventDefault();
    if (!form.dataset.do) return this.#whenSaved(() => form.submit());
    const data = new FormData(form, event.submitter);
    this.#run(
      form,
      Object.fromEntries([...data.keys()].map((n) => [n, data.getAll(n).map(String)])),
    );
    form.reset();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const key = event.key.toLowerCase();
    const isOwnUndo = isTyped(event.target) && !isBound(event.target);
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && /^[zy]$/.test(key);
    if (!isShortcut || isOwnUndo || this.#courier.state === "clash") return;
    event.preventDefault();
    this.#do({ do: key === "y" || event.shiftKey ? "redo" : "undo" });
  }

  /** @param {EventTarget | null} dialog */
  #onClashClosed(dialog) {
    if (!(dialog instanceof HTMLDialogElement) || dialog.id !== "clash") return;
    // With no choice made the job is sent as it is, and she is asked again.
    const [job] = this.#outbox.jobs;
    const seen = this.#page.dataset.revision ?? "";
    if (dialog.returnValue === "theirs") this.#outbox.remove(job);
    if (dialog.returnValue === "mine")
      this.#outbox.amend(job, { old: dialog.dataset.stored ?? "", seen });
    dialog.returnValue = "";
    this.#courier.resume();
  }

  /** @param {HTMLElement} control @param {Job["fields"]} more */
  #run(control, more = {}) {
    this.#do({ ...JSON.parse(control.dataset.with ?? "{}"), ...more, do: control.dataset.do });
  }

  /** @param {Job["fields"]} fields */
  #do(fields) {
    this.#notice.dismiss();
    this.#outbox.add({ ...fields, seen: this.#page.dataset.revision ?? "" });
    this.#announce("studio:asked", fields);
    this.#courier.flush();
  }

  #arrive() {
    this.#afterSaving = () => this.#goToPlace({ mark: true });
    this.#courier.refresh();
  }

  /** @param {() => void} go */
  #whenSaved(go) {
    this.#afterSaving = go;
    this.#courier.flush();
  }

  #onState() {
    const { state, isBusy } = this.#courier;
    this.dataset.state = state;
    this.toggleAttribute("data-busy", isBusy);
    const go = this.#afterSaving;
    if (state === "saving" || (state === "saved" && isBusy)) return;
    this.#afterSaving = null;
    if (state === "saved") go?.();
  }

  /** @param {number} status @param {string} url @param {Job} [job] */
  #onAnswer(status, url, job) {
    const { goingTo, notice, offer = "", title = "" } = this.#page.dataset;
    document.title = title;
    this.#fill();
    if (goingTo && url === here()) {
      if (goingTo !== here() + location.hash) history.pushState(null, "", goingTo);
      this.#goToPlace({ mark: false });
    }
    if (notice) this.#notice.say(notice, { offer, isRefusal: status === 422 });
    const clash = /** @type {HTMLDialogElement | null} */ (this.querySelector("#clash"));
    if (this.#courier.state === "clash") clash?.showModal();
    this.#announce("studio:answered", { do: job?.fields.do, status });
  }

  /** @param {string} name @param {object} detail */
  #announce(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { bubbles: true, detail }));
  }

  #fill() {
    fillFields(this, (place) => this.#outbox.unsent(place));
    if (!this.#outbox.jobs.length) resetChoices(this);
  }

  /** @param {{mark: boolean}} options */
  #goToPlace(options) {
    const main = /** @type {HTMLElement} */ (this.querySelector("main"));
    if (location.pathname !== this.#shownPath) {
      scrollTo(0, 0);
      main.focus({ preventScroll: true });
    }
    this.#shownPath = location.pathname;
    const place = new URLSearchParams(`at=${location.hash.slice(1)}`).get("at") ?? "";
    const isProblem = this.querySelector(`[data-problem="${CSS.escape(place)}"]`) !== null;
    reveal(main, place, { mark: options.mark && isProblem });
  }
}

customElements.define("pack-studio", PackStudio);
