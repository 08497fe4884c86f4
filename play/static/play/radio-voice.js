// <radio-voice>: the one queue for all speech. It says the table's lines, and shows each in turn.
//
// A line is an element with `data-line`. With `data-fresh` it is said when the table arrives, and
// all are said when `[data-repeat]` is tapped. With `data-news` it is said to its end even if the
// players tap on. `lang` and `data-pitch` choose the voice. Of the lines with `data-caption`, the
// one being said has the class `now`, and afterwards the one that came with it.
import { hush, speak } from "../media/voice.js";

/** @typedef {import("../media/voice.js").Words & {element: HTMLElement, isNews: boolean}} Line */

class RadioVoice extends HTMLElement {
  /** @type {Line[]} */
  #queue = [];
  /** @type {Line | null} */
  #current = null;
  /** @type {Element | null} */
  #restingCaption = null;
  #revision = "";
  #stopWaiting = () => {};

  connectedCallback() {
    document.addEventListener("table-changed", () => this.#tableChanged());
    document.addEventListener("table-paused", () => this.#interrupt(() => false));
    document.addEventListener("click", (event) => {
      if (/** @type {Element} */ (event.target).closest("[data-repeat]")) this.#repeat();
    });
    window.addEventListener("pagehide", hush);
    this.#tableChanged();
  }

  #tableChanged() {
    const table = /** @type {HTMLElement} */ (document.querySelector(".table"));
    const isNew = table.dataset.revision !== this.#revision || "refused" in table.dataset;
    this.#revision = table.dataset.revision ?? "";
    this.#restingCaption = table.querySelector("[data-caption].now");
    const lines = isNew ? this.#lines("[data-line][data-fresh]") : [];
    if (lines.length === 0) return;
    // Fresh news outdates the old, or players who tap quickly would hear last turn's radio.
    const bringsNews = lines.some((line) => line.isNews);
    this.#interrupt((line) => line.isNews && !bringsNews);
    this.#say(lines);
  }

  #repeat() {
    this.#interrupt(() => false);
    this.#say(this.#lines("[data-line]"));
  }

  /**
   * @param {string} selector
   * @returns {Line[]}
   */
  #lines(selector) {
    const elements = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
    return [...elements].map((element) => ({
      element,
      text: element.dataset.line || (element.textContent ?? "").replace(/\s+/g, " ").trim(),
      lang: element.lang || this.lang,
      pitch: Number(element.dataset.pitch ?? 1),
      isNews: "news" in element.dataset,
    }));
  }

  /** @param {(line: Line) => boolean} goesOn */
  #interrupt(goesOn) {
    this.#queue = this.#queue.filter(goesOn);
    // With no voice there is nothing to finish, once the line's caption has gone.
    if (this.#current && !(goesOn(this.#current) && window.speechSynthesis?.speaking)) {
      hush();
      this.#stopWaiting();
    }
  }

  /** @param {Line[]} lines */
  async #say(lines) {
    this.textContent = lines.map((line) => line.text).join(" ");
    this.#queue.push(...lines);
    if (this.#current) return;
    document.body.classList.add("speaking");
    for (let line = this.#queue.shift(); line; line = this.#queue.shift()) {
      this.#current = line;
      await this.#sayOne(line);
    }
    this.#current = null;
    this.#show(this.#restingCaption);
    document.body.classList.remove("speaking");
  }

  /** @param {Line} line */
  #sayOne(line) {
    const isShown = line.element.isConnected && "caption" in line.element.dataset;
    if (isShown) this.#show(line.element);
    return new Promise((done) => {
      this.#stopWaiting = () => done(null);
      speak(line).then((result) => {
        if (result === "not-allowed") this.#repeatAtFirstTap();
        // With no voice, a caption stays for as long as it would take to say.
        setTimeout(done, isShown && result !== "said" ? 1400 + line.text.length * 45 : 0);
      });
    });
  }

  #unlock = () => this.#repeat();

  // A browser stays silent until the page has been tapped.
  #repeatAtFirstTap() {
    document.addEventListener("click", this.#unlock, { once: true, capture: true });
  }

  /** @param {Element | null} caption */
  #show(caption) {
    for (const each of document.querySelectorAll("[data-caption]")) {
      each.classList.toggle("now", each === caption);
    }
  }
}

customElements.define("radio-voice", RadioVoice);
