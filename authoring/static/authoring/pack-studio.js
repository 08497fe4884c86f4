// <pack-studio>: turns typing, taps and links into jobs for the outbox.

import "../colleagues/clash-choice.js";
import "../media/copy-button.js";
import "./studio-notice.js";
import { Hands } from "../colleagues/hands.js";
import { Lookout } from "../colleagues/lookout.js";
import { Courier, here } from "./courier.js";
import { isBound, isHalfTyped, isTyped, readField } from "./fields.js";
import { isMorphing } from "./morph.js";
import { isSetAside, Outbox } from "./outbox.js";
import { clearMarks } from "./reveal.js";
import { StudioView } from "./studio-view.js";

/** @typedef {import("./outbox.js").Job} Job */

class PackStudio extends HTMLElement {
  #outbox = new Outbox(
    this.dataset.pack ?? "",
    this.dataset.editor ?? "",
    this.dataset.fleeting?.split(" "),
  );
  #hands = new Hands(() => this.#view.page.dataset.revision ?? "");
  #view = new StudioView(this, this.#outbox, this.#hands);
  #courier = new Courier(this, this.#outbox, {
    answered: (fresh, status, url, job) =>
      this.#view.answer(fresh, status, url, job && isSetAside(job) ? undefined : job),
    changed: () => this.#onState(),
  });
  /** What to do once nothing is waiting. @type {(() => void) | null} */
  #afterSaving = null;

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
    this.#view.start();
    courier.flush();
    const show = (/** @type {HTMLElement} */ fresh) => this.#view.answer(fresh, 200, here());
    new Lookout(this, courier, this.#hands, show).start();
  }

  /** @param {EventTarget | null} field */
  #onField(field, isFinished = false) {
    if (!isBound(field) || (isHalfTyped(field) && !isFinished)) return;
    const { place = "", saved = "null", label } = field.dataset;
    const old = this.#outbox.unsent(place) ?? saved;
    const value = readField(field, old);
    if (JSON.stringify(JSON.parse(old)) === value) return;
    this.#view.notice.dismiss();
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
      if (this.#courier.state === "clash") return this.#view.clash.beckon();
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
    if (this.#view.page.dataset.role === "viewer") return;
    this.#view.notice.dismiss();
    this.#outbox.add({ ...fields, seen: this.#hands.seen });
    this.#view.announce("studio:asked", fields);
    this.#courier.flush();
  }

  #arrive() {
    this.#afterSaving = () => this.#view.goToPlace({ mark: true });
    this.#courier.refresh();
  }

  /** @param {() => void} go */
  #whenSaved(go) {
    this.#view.clash.beckon();
    this.#afterSaving = go;
    this.#courier.flush();
  }

  #onState() {
    const { state, isBusy } = this.#courier;
    this.dataset.state = state;
    this.toggleAttribute("data-busy", isBusy);
    this.#view.clash.follow();
    if (state === "gone" || state === "viewer") this.#view.showUnsent();
    const go = this.#afterSaving;
    if (state === "saving" || (state === "saved" && isBusy)) return;
    this.#afterSaving = null;
    if (state === "saved") go?.();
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
