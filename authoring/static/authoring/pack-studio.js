// <pack-studio>: turns typing, taps and links into jobs for the outbox, and shows the answers.

import "../colleagues/clash-choice.js";
import "../media/copy-button.js";
import "./studio-notice.js";
import { Hands } from "../colleagues/hands.js";
import { Lookout } from "../colleagues/lookout.js";
import { lockForAViewer } from "../colleagues/read-only.js";
import { Courier, here } from "./courier.js";
import { fillFields, isBound, isHalfTyped, isTyped, readField, resetChoices } from "./fields.js";
import { isMorphing, morph } from "./morph.js";
import { isSetAside, Outbox } from "./outbox.js";
import { clearMarks, reveal } from "./reveal.js";

/** @typedef {import("./outbox.js").Job} Job */

class PackStudio extends HTMLElement {
  #outbox = new Outbox(
    this.dataset.pack ?? "",
    this.dataset.editor ?? "",
    this.dataset.fleeting?.split(" "),
  );
  #hands = new Hands(() => this.#page.dataset.revision ?? "");
  #courier = new Courier(this, this.#outbox, {
    answered: (fresh, status, url, job) =>
      this.#onAnswer(fresh, status, url, job && isSetAside(job) ? undefined : job),
    changed: () => this.#onState(),
  });
  /** What to do once nothing is waiting. @type {(() => void) | null} */
  #afterSaving = null;
  #shownPath = location.pathname;
  #shownUrl = here();

  get #page() {
    return /** @type {HTMLElement} */ (this.querySelector("#studio"));
  }

  get #notice() {
    return /** @type {import("./studio-notice.js").StudioNotice} */ (
      this.querySelector("studio-notice")
    );
  }

  get #clash() {
    return /** @type {import("../colleagues/clash-choice.js").ClashChoice} */ (
      this.querySelector("clash-choice")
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
    this.addEventListener("studio:settled", () => courier.resume());
    this.addEventListener("studio:refresh", () => courier.refresh());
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
    lockForAViewer(this.#page);
    this.#fill();
    this.#goToPlace({ mark: true });
    courier.flush();
    new Lookout(this, courier, this.#hands, (fresh) => this.#onAnswer(fresh, 200, here())).start();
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
      seen: this.#hands.seen,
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
    if (target?.matches("[data-sign-in]")) target.search = new URLSearchParams({ next: here() });
    else if (target instanceof HTMLAnchorElement) this.#onLink(event, target);
    else if (target?.matches("[data-retry]")) this.#courier.refresh();
    else if (target?.matches("[data-give-up]")) {
      const count = target.matches("[data-give-up=all]") ? Infinity : 1;
      for (const job of this.#outbox.jobs.slice(0, count)) this.#outbox.remove(job);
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
      if (this.#courier.state === "clash") return this.#clash.beckon();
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
    if (!form.dataset.do) return this.#whenSaved(() => submit(form, event.submitter));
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

  /** @param {HTMLElement} control @param {Job["fields"]} more */
  #run(control, more = {}) {
    this.#do({ ...JSON.parse(control.dataset.with ?? "{}"), ...more, do: control.dataset.do });
  }

  /** @param {Job["fields"]} fields */
  #do(fields) {
    if (this.#page.dataset.role === "viewer") return;
    this.#notice.dismiss();
    this.#outbox.add({ ...fields, seen: this.#hands.seen });
    this.#announce("studio:asked", fields);
    this.#courier.flush();
  }

  #arrive() {
    this.#afterSaving = () => this.#goToPlace({ mark: true });
    this.#courier.refresh();
  }

  /** @param {() => void} go */
  #whenSaved(go) {
    this.#clash.beckon();
    this.#afterSaving = go;
    this.#courier.flush();
  }

  #onState() {
    const { state, isBusy } = this.#courier;
    this.dataset.state = state;
    this.toggleAttribute("data-busy", isBusy);
    this.#clash.follow();
    if (state === "gone" || state === "viewer") this.#showUnsent();
    const go = this.#afterSaving;
    if (state === "saving" || (state === "saved" && isBusy)) return;
    this.#afterSaving = null;
    if (state === "saved") go?.();
  }

  #showUnsent() {
    const words = this.#outbox.texts.join("\n");
    for (const list of this.querySelectorAll(".unsent-texts")) {
      if (list.textContent !== words) list.textContent = words;
    }
  }

  /**
   * @param {HTMLElement} fresh @param {number} status @param {string} url @param {Job} [job]
   * @returns {boolean} Whether the page is now the fresh one.
   */
  #onAnswer(fresh, status, url, job) {
    const clash = fresh.querySelector("#clash");
    const isAsking = this.#clash.isAsking;
    if (!clash) this.#clash.close();
    // In a clash the page stays as she knows it, with her field or her pad in it.
    const isShown = !clash && !this.#holdsBack(fresh, status, url, job);
    if (isShown) this.#show(fresh, status, url);
    if (clash) this.#clash.ask(clash, this.#outbox);
    if (clash && !isAsking && !this.#hands.areTyping && !this.#hands.areBusy) this.#clash.beckon();
    this.#announce("studio:answered", { do: job?.fields.do, status });
    return isShown;
  }

  /**
   * What somebody else has deleted stays while she is in it. If she goes on, she is asked.
   * @param {HTMLElement} fresh @param {number} status @param {string} url @param {Job} [job]
   */
  #holdsBack(fresh, status, url, job) {
    const [was, is] = [this.#page, fresh].map((page) => Number(page.dataset.revision));
    const isQuiet = status === 200 && url === this.#shownUrl && (!job || job.fields.do === "set");
    if (!isQuiet || is <= was + (job ? 1 : 0) || !this.#hands.wouldLose(fresh)) return false;
    const { place, new: saved } = job?.fields ?? {};
    for (const field of this.querySelectorAll(`[data-place="${CSS.escape(String(place))}"]`)) {
      field.setAttribute("data-saved", String(saved));
    }
    this.#notice.say(this.dataset.deleted ?? "", { offer: "", isRefusal: false });
    return true;
  }

  /** @param {HTMLElement} fresh @param {number} status @param {string} url */
  #show(fresh, status, url) {
    const { goingTo, notice, offer = "", title = "", role = "" } = fresh.dataset;
    const isNewRole = role !== this.#page.dataset.role;
    lockForAViewer(fresh);
    morph(this.#page, fresh);
    document.title = title;
    this.#fill();
    if (goingTo && url === here()) {
      if (goingTo !== here() + location.hash) history.pushState(null, "", goingTo);
      this.#goToPlace({ mark: false });
    }
    this.#shownUrl = goingTo ? goingTo.split("#")[0] : url;
    const words = notice || (isNewRole && this.getAttribute(`data-now-${role}`));
    if (words && status !== 403) this.#notice.say(words, { offer, isRefusal: status === 422 });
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

/**
 * A form's own `submit()` leaves out which of its buttons was pressed.
 * @param {HTMLFormElement} form @param {HTMLElement | null} button
 */
function submit(form, button) {
  const { name = "", value = "" } = /** @type {HTMLButtonElement | null} */ (button) ?? {};
  const pressed = Object.assign(document.createElement("input"), { type: "hidden", name, value });
  form.append(pressed);
  form.submit();
  pressed.remove();
}

customElements.define("pack-studio", PackStudio);
