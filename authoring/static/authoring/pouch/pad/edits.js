// The outline as last saved, and the marks that are still on their way to the server.

import { edit } from "../../to-studio.js";
import { pathOf } from "./plane.js";

/** @typedef {import("./plane.js").Line} Line */

/**
 * @typedef {object} Mark How an edit looks until it is answered.
 * @property {Line[]} [strokes]
 * @property {Line[]} [areas]
 * @property {Line[]} [rings] The whole outline afterwards, where the pad can know it.
 */

export class Edits {
  /** All that the page has asked for, in order. @type {(Mark & {do: string})[]} */
  #waiting = [];
  /** @type {Mark} */
  #sending = {};
  /**
   * The first strokes on a blank card are sent again and again, since a later one may change what
   * the earlier ones mean. Any other edit ends that.
   * @type {Line[] | null}
   */
  #sketch = null;
  /** Strokes that have made nothing yet. They go along with the next. @type {Line[]} */
  #loose = [];
  #savedText = "";
  /** @type {Line[]} */
  #saved = [];
  #pad;

  /** @param {HTMLElement} pad */
  constructor(pad) {
    this.#pad = pad;
    this.#readSaved();
  }

  /** The outer ring, then the holes. @returns {Line[]} */
  get rings() {
    return this.#waiting.findLast((each) => each.rings)?.rings ?? this.#saved;
  }

  /** Whether `rings` is what the server will have once all that waits is saved. */
  get areRingsKnown() {
    return this.#waiting.length === 0 || this.#waiting.at(-1)?.rings !== undefined;
  }

  get unsavedPath() {
    const since = this.#waiting.slice(this.#waiting.findLastIndex((each) => each.rings) + 1);
    const marks = since.map(({ strokes = [], areas = [] }) => pathOf(strokes) + pathOf(areas, "Z"));
    return pathOf(this.#loose) + marks.join("");
  }

  /** @param {Record<string, string>} fields @param {Mark} mark */
  send(fields, mark) {
    this.#sending = mark;
    edit(this.#pad, { ...fields, figure: this.#pad.dataset.figure });
    this.#sending = {};
  }

  /** @param {Line[]} strokes @param {string} effect */
  sendStrokes(strokes, effect) {
    if (this.areRingsKnown && !this.rings.length) this.#sketch ??= [...this.#loose];
    const all = [...this.#loose, ...strokes];
    this.#loose = [];
    if (this.#sketch && effect !== "cut") {
      this.#sketch.push(...strokes);
      this.send({ do: "draw", strokes: JSON.stringify(this.#sketch) }, { strokes: all });
    } else this.send({ do: "add_strokes", effect, strokes: JSON.stringify(all) }, { strokes: all });
  }

  forgetLooseInk() {
    if (this.#loose.length) this.#sketch = null;
    this.#loose = [];
  }

  /** @param {{do: string, figure?: string}} fields @returns {boolean} Whether it is a wipe. */
  asked(fields) {
    const isWipe = fields.do === "wipe" && fields.figure === this.#pad.dataset.figure;
    // The card is blank at once, so that she can draw again without waiting.
    this.#waiting.push({ do: fields.do, ...(isWipe ? { rings: [] } : this.#sending) });
    if (fields.do !== "draw") [this.#sketch, this.#loose] = [null, []];
    return isWipe;
  }

  /**
   * @param {{do?: string, status: number}} answer
   * @returns {"same" | "drawn" | "replaced"} What became of the outline.
   */
  answered(answer) {
    const hasChanged = this.#readSaved();
    // In a clash the outline is the other tab's, and her marks wait for her choice.
    const at = answer.status === 409 ? -1 : this.#waiting.findIndex((e) => e.do === answer.do);
    const { strokes, areas, rings } = this.#waiting.splice(0, at + 1).at(-1) ?? {};
    if (strokes && answer.status === 422) this.#sketch = null;
    else if (strokes && !hasChanged) this.#loose.push(...strokes);
    if (!hasChanged) return "same";
    this.#loose = [];
    if (strokes || areas || rings) return "drawn";
    this.#sketch = null;
    return "replaced";
  }

  /** Nothing is waiting. An edit that she gave up, or left to another tab, gets no answer. */
  settle() {
    if (this.#waiting.length) this.#sketch = null;
    this.#waiting = [];
  }

  #readSaved() {
    const text = this.#pad.dataset.outline ?? "";
    if (text === this.#savedText) return false;
    const outline = text && JSON.parse(text);
    [this.#savedText, this.#saved] = [text, outline ? [outline.outer, ...outline.holes] : []];
    return true;
  }
}
