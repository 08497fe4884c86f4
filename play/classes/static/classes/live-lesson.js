// <live-lesson>: keeps the teacher's view up to date, and sends her controls.
// The page is matched with each answer in place, so focus, open menus and half-made clicks last.
import { morph } from "../authoring/morph.js";

const POLL_MS = 2500;
const PATIENCE_MS = 10_000;
const SAID_MS = 8000;
const TWICE_MS = 400;

class LiveLesson extends HTMLElement {
  /** Counts requests. The answer to an older one is out of date. */
  #asked = 0;
  /** A finger or a mouse button is down, and what lies under it must not change. */
  #pressedUntil = 0;
  #isCutOff = false;
  /** Controls are sent one after the other. @type {Promise<unknown>} */
  #sending = Promise.resolve();
  #unsent = 0;
  /** @type {{button: Element | null, at: number}} */
  #last = { button: null, at: 0 };
  /** The number of the table whose menu is open. */
  #opened = "";
  #poller = 0;
  #eraser = 0;

  connectedCallback() {
    this.addEventListener("submit", (event) => this.#submitted(event));
    document.addEventListener("click", (event) => this.#clicked(event));
    document.addEventListener("keydown", (event) => event.key === "Escape" && this.#fold());
    document.addEventListener("visibilitychange", () => this.#poll());
    for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
      document.addEventListener(type, () => {
        this.#pressedUntil = type === "pointerdown" ? performance.now() + POLL_MS : 0;
      });
    }
    this.#menu.addEventListener("close", () => {
      this.#opened = "";
    });
    this.#poller = setTimeout(() => this.#poll(), POLL_MS);
  }

  get #menu() {
    return /** @type {HTMLDialogElement} */ (this.querySelector("dialog"));
  }

  async #poll() {
    if (!document.hidden && !this.#unsent) await this.#ask(this.dataset.url);
    clearTimeout(this.#poller);
    this.#poller = setTimeout(() => this.#poll(), POLL_MS);
  }

  /** @param {MouseEvent} event */
  async #clicked(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    this.#fold(target.closest("details"));
    const number = target.closest("[data-open]")?.getAttribute("data-open");
    if (!number) return;
    this.#opened = number;
    this.#say("");
    await this.#inTurn(() => this.#ask(this.dataset.url));
    if (this.#menu.querySelector(`[data-key="${number}"]`)) this.#menu.showModal();
  }

  /** @param {Element | null} [but] */
  #fold(but) {
    for (const fold of this.querySelectorAll("details")) fold.open &&= fold === but;
  }

  /** @param {SubmitEvent} event */
  #submitted(event) {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.method === "dialog") return;
    event.preventDefault();
    const button = /** @type {HTMLButtonElement} */ (event.submitter);
    // The second half of a double click must not undo the first.
    if (button === this.#last.button && event.timeStamp - this.#last.at < TWICE_MS) return;
    this.#last = { button, at: event.timeStamp };
    const body = new FormData(form);
    body.set(button.name, button.value);
    button.closest("details")?.querySelector("summary")?.focus();
    this.#fold();
    this.#inTurn(() => this.#ask(this.dataset.control, body));
  }

  /** @param {() => Promise<void>} request */
  async #inTurn(request) {
    this.#unsent += 1;
    this.#sending = this.#sending.then(request);
    await this.#sending;
    this.#unsent -= 1;
  }

  /** @param {string | undefined} url @param {FormData} [body] */
  async #ask(url, body) {
    const number = ++this.#asked;
    const isPoll = !this.#unsent;
    try {
      const answer = await fetch(`${url}?open=${this.#opened}`, {
        method: body ? "POST" : "GET",
        body,
        headers: { "HX-Request": "true", "X-CSRFToken": this.dataset.csrf ?? "" },
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      const text = await answer.text();
      const isWanted =
        number === this.#asked && !(isPoll && performance.now() < this.#pressedUntil);
      // The page itself then asks her to sign in, or says that the lesson has gone.
      if (answer.status === 401 || (answer.status === 404 && !body)) location.reload();
      else if (!answer.ok && answer.status !== 409) this.#say(text, true);
      else if (isWanted) this.#show(text, !answer.ok);
    } catch {
      if (body || !this.#isCutOff) this.#say(this.dataset[body ? "notSent" : "cutOff"], true);
      clearTimeout(this.#eraser);
      this.#isCutOff = true;
    }
  }

  /** @param {string} html @param {boolean} isRefused */
  #show(html, isRefused) {
    const page = new DOMParser().parseFromString(html, "text/html");
    const fresh = /** @type {HTMLElement} */ (page.querySelector(".live"));
    morph(/** @type {Element} */ (this.querySelector(".live")), fresh);
    if (fresh.dataset.said || this.#isCutOff) this.#say(fresh.dataset.said, isRefused);
    this.#isCutOff = false;
  }

  #say(words = "", isTrouble = false) {
    const place = this.querySelector(this.#menu.open ? "#said-in-menu p" : "#said p");
    for (const each of this.querySelectorAll(".said")) {
      each.textContent = each === place ? words : "";
      each.classList.toggle("trouble", isTrouble);
    }
    clearTimeout(this.#eraser);
    if (words) this.#eraser = setTimeout(() => this.#say(), SAID_MS);
  }
}

customElements.define("live-lesson", LiveLesson);
