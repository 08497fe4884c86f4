// Which words are recorded now, and which come next.

/** @typedef {import("./voice-control.js").VoiceControl} VoiceControl */

/** @returns {VoiceControl[]} */
export const controls = () => [...document.querySelectorAll("voice-control[data-at]")];

/** One piece of one line. It holds a copy of what it needs, as the page changes under it. */
export class Turn {
  /** @param {VoiceControl} control */
  constructor(control) {
    this.place = control.dataset.at ?? "";
    this.language = control.dataset.language ?? "";
    this.pieces = control.pieces;
    this.own = this.pieces.filter((piece) => piece.words);
    this.picture = control.closest("li")?.querySelector(".saying-picture > *")?.cloneNode(true);
    const missing = this.own.filter((piece) => !piece.url);
    [this.piece, ...this.rest] = missing.length > 0 ? missing : this.own;
  }

  /** @param {(place: string) => boolean} isOpen whether it may still be offered */
  static first(isOpen) {
    return following("", isOpen);
  }

  get hasNext() {
    const more = document.querySelector("[data-more-to-record]");
    return this.rest.length > 0 || after(this.place).length > 0 || more !== null;
  }

  /** @param {(place: string) => boolean} isOpen @returns {Promise<Turn | null>} */
  async next(isOpen) {
    if (this.rest.length === 0) return following(this.place, isOpen);
    const [piece, ...rest] = this.rest;
    return Object.assign(Object.create(Turn.prototype), this, { piece, rest });
  }

  /** The whole line, with this piece marked. */
  draw() {
    return this.pieces.map((piece) => {
      const isMarked = piece === this.piece && this.pieces.some((each) => each.isName);
      const element = document.createElement(isMarked ? "mark" : "span");
      if (piece.isName) element.className = "put-in";
      else element.lang = this.language;
      element.textContent = piece.text;
      return element;
    });
  }
}

/** @param {string} place */
function after(place) {
  const all = controls();
  const later = all.slice(all.findLastIndex((control) => control.dataset.at === place) + 1);
  return later.filter((control) => control.dataset.standing !== "done");
}

/**
 * At the end of a page of Voices, it turns to the next that has something left.
 * @param {string} place @param {(place: string) => boolean} isOpen
 * @returns {Promise<Turn | null>}
 */
async function following(place, isOpen) {
  const control = after(place).find((each) => isOpen(each.dataset.at ?? ""));
  if (control) return new Turn(control);
  /** @type {HTMLElement | null} */
  const link = document.querySelector("[data-more-to-record]");
  const top = controls()[0]?.dataset.at;
  link?.click();
  for (let waited = 0; link && waited < 10_000; waited += 100) {
    await new Promise((wake) => setTimeout(wake, 100));
    if (controls()[0]?.dataset.at !== top) return following("", isOpen);
  }
  return null;
}
