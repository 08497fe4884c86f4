// <radio-voice>: the one queue for all speech. It says the table's lines, and shows each in turn.
//
// A line is an element with `data-line`; `{% spoken %}` gives it its language, voice and recordings.
//   data-fresh    It is said when the table arrives.
//   data-news     It is said to its end even if the players tap on.
//   data-caption  It has the class `now` while it is said. Afterwards, the one that came with it has.
//   data-effect   This sound effect is played as it begins.
//   data-aside    A tap on `[data-repeat]` says all lines but these. `[data-say="ID"]` says one.
//   data-nudge    An aside that is said after a quiet while, and on `adult-help`. With the value
//                 "asked", or on a table with `data-no-prompts`, only on that event.
// A line that could not be said aloud gets `data-unsaid`, so that a picture can stand in.
// It sends `radio-line` from a line that begins, and `radio-nudge` and `radio-quiet` on the document.
import { playEffect } from "../media/effects.js";
import { hush, isMuted, speak } from "../media/voice.js";
import { QuietWhile } from "./quiet-while.js";
import "./voice-notice.js";

/** @typedef {import("../media/voice.js").Words & {element: HTMLElement, isNews: boolean}} Line */

class RadioVoice extends HTMLElement {
  /** @type {Line[]} */
  #queue = [];
  /** @type {Line | null} */
  #current = null;
  #isAloud = false;
  /** @type {Element | null} */
  #restingCaption = null;
  #revision = "";
  #stopWaiting = () => {};
  /** What the browser would not say before the first tap. @type {Line[]} */
  #unheard = [];
  #quiet = new QuietWhile(() => this.#nudgeUnasked());

  connectedCallback() {
    document.addEventListener("table-changed", () => this.#tableChanged());
    document.addEventListener("table-paused", () => this.#interrupt());
    document.addEventListener("adult-help", () => this.#nudge("[data-nudge]"));
    document.addEventListener("click", (event) => this.#clicked(event));
    document.addEventListener("visibilitychange", () => document.hidden && this.#interrupt());
    window.addEventListener("pagehide", hush);
    this.#tableChanged();
  }

  get #table() {
    return /** @type {HTMLElement} */ (document.querySelector(".table"));
  }

  #tableChanged() {
    const table = this.#table;
    const isNew = table.dataset.revision !== this.#revision || "refused" in table.dataset;
    this.#revision = table.dataset.revision ?? "";
    this.#restingCaption = table.querySelector("[data-caption].now");
    const lines = isNew ? this.#lines("[data-fresh]") : [];
    if (lines.length === 0) return;
    // Fresh news outdates the old, or players who tap quickly would hear last turn's radio.
    const bringsNews = lines.some((line) => line.isNews);
    this.#interrupt((line) => line.isNews && !bringsNews);
    this.#say(lines);
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const button = /** @type {Element} */ (event.target).closest("[data-repeat], [data-say]");
    const id = button?.getAttribute("data-say");
    const all = ":is([data-fresh], :not([data-aside], [data-nudge]))";
    const unheard = this.#unheard.splice(0).filter((line) => line.element.isConnected);
    if (!button && (unheard.length === 0 || this.#isPaused)) return;
    const lines = button
      ? this.#lines(id ? `#${CSS.escape(id)}` : all)
      : [...unheard, ...this.#queue];
    this.#interrupt();
    this.#say(lines);
  }

  get #isPaused() {
    return document.querySelector("pause-menu dialog[open], .table [data-paused]") !== null;
  }

  #nudgeUnasked() {
    const { dataset } = this.#table;
    const isResting = document.hidden || this.#isPaused || "over" in dataset;
    if (isResting || this.#table.querySelector("[data-no-prompts]")) return false;
    return this.#nudge('[data-nudge]:not([data-nudge="asked"])');
  }

  /** @param {string} selector */
  #nudge(selector) {
    // A line that is asked for is no news: the next tap ends it.
    const lines = this.#lines(selector).map((line) => ({ ...line, isNews: false }));
    if (lines.length === 0) return false;
    this.#interrupt();
    this.#say(lines);
    document.dispatchEvent(new Event("radio-nudge"));
    return true;
  }

  /**
   * @param {string} selector
   * @returns {Line[]}
   */
  #lines(selector) {
    /** @type {NodeListOf<HTMLElement>} */
    const elements = document.querySelectorAll(`[data-line]${selector}`);
    return [...elements].map((element) => ({
      element,
      text: element.dataset.line || (element.textContent ?? "").replace(/\s+/g, " ").trim(),
      lang: element.lang || this.lang,
      speaker: element.dataset.speaker,
      voice: element.dataset.voice,
      steps: element.dataset.steps && JSON.parse(element.dataset.steps),
      isNews: "news" in element.dataset,
    }));
  }

  /** @param {(line: Line) => boolean} goesOn */
  #interrupt(goesOn = () => false) {
    this.#queue = this.#queue.filter(goesOn);
    // With no voice there is nothing to finish, once the line's caption has gone.
    if (this.#current && !(goesOn(this.#current) && this.#isAloud)) {
      hush();
      this.#stopWaiting();
    }
  }

  /** @param {Line[]} lines */
  async #say(lines) {
    this.replaceChildren(...lines.map(forScreenReaders));
    this.#queue.push(...lines);
    if (this.#current) return;
    document.body.classList.add("speaking");
    this.#quiet.hold();
    for (let line = this.#queue.shift(); line; line = this.#queue.shift()) {
      this.#current = line;
      await this.#sayOne(line);
    }
    this.#current = null;
    this.#show(this.#restingCaption);
    document.body.classList.remove("speaking");
    this.#quiet.release();
    document.dispatchEvent(new Event("radio-quiet"));
  }

  /** @param {Line} line */
  async #sayOne(line) {
    const { element } = line;
    const isShown = element.isConnected && "caption" in element.dataset;
    if (isShown) this.#show(element);
    if (element.dataset.effect) playEffect(element.dataset.effect);
    element.dispatchEvent(new CustomEvent("radio-line", { bubbles: true, detail: { element } }));
    const stopped = new Promise((stop) => {
      this.#stopWaiting = () => stop(null);
    });
    // With no voice, a caption stays for as long as it would take to say.
    const read = new Promise((wake) => setTimeout(wake, 1400 + line.text.length * 45));
    this.#isAloud = !isMuted();
    const result = this.#isAloud ? await Promise.race([speak(line), stopped]) : "muted";
    this.#isAloud = false;
    element.toggleAttribute("data-unsaid", ["muted", "no-voice", "failed"].includes(result));
    if (result === "not-allowed") this.#unheard.push(line);
    if (result === "no-voice") document.querySelector("voice-notice")?.tell(line.lang);
    if (result !== "said" && isShown && element.isConnected) await Promise.race([read, stopped]);
  }

  /** @param {Element | null} caption */
  #show(caption) {
    for (const each of document.querySelectorAll("[data-caption]")) {
      each.classList.toggle("now", each === caption);
    }
  }
}

/** @param {Line} line */
function forScreenReaders({ text, lang }) {
  return Object.assign(document.createElement("span"), { textContent: `${text} `, lang });
}

customElements.define("radio-voice", RadioVoice);
