// <radio-voice>: the one queue for all speech. It says the table's lines, and shows each in turn.
//
// A line is an element with `data-line`; `{% spoken %}` gives it its language, voice and recordings.
//   data-fresh    It is said when the table arrives.
//   data-news     It is said to its end even if the players tap on.
//   data-caption  It has the class `now` while it is said. Afterwards, the one that came with it has.
//   data-effect   This sound effect is played as it begins.
//   data-aside    A tap on `[data-repeat]` says all lines but these. `[data-say="ID ID"]` says those.
//   data-nudge    An aside that is said after a quiet while, and on `adult-help`. With the value
//                 "asked", or on a table with `data-no-prompts`, only on that event.
// A line inside a `[data-for]` of other seats is left out. In a room of several devices, one that
// doesn't speak says only what it is asked for, why its own tap was refused, and the teacher's pause.
// A line that could not be said aloud gets `data-unsaid`, so that a picture can stand in.
// `#cue` gets it as soon as that is known, since a quick tap may keep it from ever being tried.
// `radio-say` on the document, with ids for its detail, says those lines.
// It sends `radio-line` from a line that begins, and `radio-nudge` and `radio-quiet` on the document.
import { playEffect } from "../media/effects.js";
import { canSay, hush, isMuted, speak } from "../media/voice.js";
import { QuietWhile } from "./quiet-while.js";
import "./voice-notice.js";

/** @typedef {import("../media/voice.js").Words & {element: HTMLElement, isNews: boolean, isOwn?: boolean}} Line */

class RadioVoice extends HTMLElement {
  /** @type {Line[]} */
  #queue = [];
  /** @type {Line | null} */
  #current = null;
  #isAloud = false;
  /** @type {Element | null} */
  #restingCaption = null;
  #step = "";
  #wasHeld = false;
  #stopWaiting = () => {};
  /** What the browser would not say before the first tap. @type {Line[]} */
  #unheard = [];
  #quiet = new QuietWhile(() => this.#nudgeUnasked());

  async connectedCallback() {
    if (document.querySelector("game-table")) await customElements.whenDefined("room-notices");
    document.addEventListener("standing-changed", () => this.#standingChanged());
    document.addEventListener("table-changed", () => this.#tableChanged());
    document.addEventListener("mute-changed", () => this.#markCue());
    document.addEventListener("table-paused", () => this.#interrupt());
    document.addEventListener("adult-help", () => this.#nudge("[data-nudge]"));
    document.addEventListener("radio-say", ({ detail }) => {
      this.#interrupt();
      this.#say(this.#lines(byIds(detail)));
    });
    document.addEventListener("click", (event) => this.#clicked(event));
    document.addEventListener("visibilitychange", () => document.hidden && this.#interrupt());
    window.addEventListener("pagehide", hush);
    this.#standingChanged();
    this.#tableChanged();
  }

  #standingChanged() {
    const isHeld = document.querySelector("game-table[data-held]") !== null;
    if (isHeld === this.#wasHeld) return;
    this.#wasHeld = isHeld;
    this.#interrupt();
    // After the pause, the table that comes with this says again what is to be done.
    if (isHeld) this.#say(own(this.#lines("#held-line")));
    else this.#step = "";
  }

  get #table() {
    return /** @type {HTMLElement} */ (document.querySelector(".table"));
  }

  async #markCue() {
    const [cue] = this.#lines("#cue");
    if (cue && (isMuted() || !(await canSay(cue))))
      cue.element.toggleAttribute("data-unsaid", true);
  }

  #tableChanged() {
    this.#markCue();
    const table = this.#table;
    const [step, isRefused] = [table.dataset.step, "refused" in table.dataset];
    const isNew = (step !== this.#step || isRefused) && !this.#wasHeld;
    this.#step = step;
    this.#restingCaption = table.querySelector("[data-caption].now");
    const lines = isNew ? this.#lines("[data-fresh]") : [];
    if (lines.length === 0) return;
    // Fresh news outdates the old, or players who tap quickly would hear last turn's radio.
    const bringsNews = lines.some((line) => line.isNews);
    this.#interrupt((line) => line.isNews && !bringsNews);
    this.#say(isRefused ? own(lines) : lines);
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const button = /** @type {Element} */ (event.target).closest("[data-repeat], [data-say]");
    const id = button?.getAttribute("data-say");
    const all = ":is([data-fresh], :not([data-aside], [data-nudge]))";
    const unheard = this.#unheard.splice(0).filter((line) => line.element.isConnected);
    if (!button && (unheard.length === 0 || this.#isPaused)) return;
    const lines = button ? own(this.#lines(id ? byIds(id) : all)) : [...unheard, ...this.#queue];
    this.#interrupt();
    this.#say(lines);
  }

  get #isPaused() {
    return (
      document.querySelector(":is(pause-menu, room-notices) dialog[open], .table [data-paused]") !==
      null
    );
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
    const mine = [...elements].filter((each) => !each.closest("[data-for]:not([data-mine])"));
    return mine.map((element) => ({
      element,
      text: element.dataset.line || wordsOf(element),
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
    const leavesItToAnother = document.querySelector("game-table[data-shared]:not([data-speaks])");
    this.#isAloud = !isMuted() && (line.isOwn || !leavesItToAnother);
    const silence = isMuted() ? "muted" : "said-elsewhere";
    const result = this.#isAloud ? await Promise.race([speak(line), stopped]) : silence;
    this.#isAloud = false;
    element.toggleAttribute("data-unsaid", ["muted", "no-voice", "failed"].includes(result));
    this.#markCue();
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

/** @param {string} ids */
const byIds = (ids) => `:is(${ids.split(" ").map((id) => `#${CSS.escape(id)}`)})`;

/** @param {Line[]} lines */
const own = (lines) => lines.map((line) => ({ ...line, isOwn: true }));

/**
 * A picture may have writing in it, such as "<44", which is no part of the sentence.
 * @param {Element} element
 */
function wordsOf(element) {
  const copy = /** @type {Element} */ (element.cloneNode(true));
  for (const picture of copy.querySelectorAll("svg")) picture.remove();
  return (copy.textContent ?? "").replace(/\s+/g, " ").trim();
}

/** @param {Line} line */
function forScreenReaders({ text, lang }) {
  return Object.assign(document.createElement("span"), { textContent: `${text} `, lang });
}

customElements.define("radio-voice", RadioVoice);
