// <recording-post>: takes each recording to the server, and keeps at it until it is saved or refused.
// It sends `take-changed` for each step. A refusal stays on the page until it is closed.

import { Drawer } from "../drawer.js";
import { csrfToken, refresh } from "../to-studio.js";

/**
 * @typedef {object} Take
 * @property {string} key Lets the server count it once, however often it is sent.
 * @property {string} pack
 * @property {string} place
 * @property {string} words
 * @property {string[]} others The words of the line's other pieces.
 * @property {Blob} file
 * @property {"unknown" | "working" | undefined} [atServer] Undefined if it has to be asked.
 * @property {"sending" | "waiting" | "saved" | "refused"} [state]
 */

const LOOK_MS = 400;
const LONGEST_WAIT_MS = 8000;

/** @type {Drawer<Take>} It gives the oldest first, as their keys begin with the time. */
const drawer = new Drawer("takes");

export class RecordingPost extends HTMLElement {
  /** @type {Take[]} */
  takes = [];
  /** @type {Map<string, Take>} Those that storage had no room for. The next page sends them again. */
  #withoutRoom = new Map();
  #isRunning = false;
  #isReady = false;

  async connectedCallback() {
    // It moves into the recorder's dialog and out again, so as to be seen.
    if (this.#isReady) return;
    this.#isReady = true;
    addEventListener("beforeunload", (event) => {
      if (this.takes.some((take) => take.atServer !== "working")) event.preventDefault();
    });
    const old = (await drawer.leftOver()).filter(({ pack }) => pack === this.dataset.pack);
    this.takes.unshift(...old.filter(({ key }) => !this.takes.some((take) => take.key === key)));
    this.#run();
  }

  /** @param {Pick<Take, "place" | "words" | "others" | "file">} fields */
  send(fields) {
    const chance = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
    /** @type {Take} */
    const take = {
      ...fields,
      key: `t${Date.now().toString(36)}${chance}`,
      pack: this.dataset.pack,
    };
    for (const notice of this.querySelectorAll(".lost-take")) {
      if (notice.getAttribute("data-of") === nameOf(take)) notice.remove();
    }
    if (take.file.size > Number(this.dataset.limit)) this.#refuse(take, this.dataset.tooLarge);
    else {
      drawer.putAway({ ...take });
      this.takes.push(Object.assign(take, { atServer: "unknown" }));
      this.#tell(take, "sending");
      this.#run();
    }
    return take;
  }

  async #run() {
    if (this.#isRunning) return;
    this.#isRunning = true;
    for (let wait = LOOK_MS; this.takes.length > 0; ) {
      // Of two takes of the same words, the later must arrive last.
      const due = this.takes.filter(
        (take) => this.takes.find((each) => nameOf(each) === nameOf(take)) === take,
      );
      for (const take of due) await this.#advance(take);
      const isCutOff = this.takes.some((take) => take.state === "waiting");
      wait = isCutOff ? Math.min(wait * 2, LONGEST_WAIT_MS) : LOOK_MS;
      await new Promise((wake) => setTimeout(wake, wait));
    }
    this.#isRunning = false;
  }

  /** @param {Take} take */
  async #advance(take) {
    const { state, message } = await this.#ask(take).catch(() => ({ state: "cut-off" }));
    if (state === "cut-off") return this.#tell(take, "waiting");
    if (state === "unknown" || state === "working") {
      take.atServer = state;
      return this.#tell(take, "sending");
    }
    this.takes.splice(this.takes.indexOf(take), 1);
    this.#forgetOlder(take);
    if (state === "full") {
      this.#withoutRoom.set(nameOf(take), take);
      return this.#refuse(take, message);
    }
    drawer.takeOut(take);
    if (state === "refused") return this.#refuse(take, message);
    this.#tell(take, "saved");
    refresh(this);
  }

  /** @param {Take} take @returns {Promise<{state: string, message?: string}>} */
  async #ask(take) {
    const { upload = "", news, rejected } = this.dataset;
    if (take.atServer !== "unknown") {
      return (await fetch(`${news}?key=${take.key}`, { signal: patience(15) })).json();
    }
    const body = new FormData();
    for (const name of ["key", "place", "words"]) body.set(name, take[name]);
    for (const words of take.others) body.append("others", words);
    body.set("file", take.file, "recording");
    body.set("csrfmiddlewaretoken", csrfToken());
    const signal = patience(30 + take.file.size / 20_000);
    const answer = await fetch(upload, { method: "POST", body, signal });
    const isFinal = [400, 413].includes(answer.status);
    return isFinal ? { state: "refused", message: rejected } : answer.json();
  }

  /** @param {Take} take */
  #forgetOlder(take) {
    const older = this.#withoutRoom.get(nameOf(take));
    if (older) drawer.takeOut(older);
    this.#withoutRoom.delete(nameOf(take));
  }

  /** @param {Take} take @param {string} why */
  #refuse(take, why) {
    const notice = this.querySelector("template").content.firstElementChild.cloneNode(true);
    const heading = notice.querySelector("strong");
    heading.textContent = heading.textContent.replace("{words}", () => take.words);
    notice.querySelector("span").textContent = why;
    notice.querySelector("button").addEventListener("click", () => notice.remove());
    notice.dataset.of = nameOf(take);
    this.append(notice);
    notice.scrollIntoView({ block: "nearest" });
    this.#tell(take, "refused");
  }

  /** @param {Take} take @param {Take["state"]} state */
  #tell(take, state) {
    if (take.state === state) return;
    take.state = state;
    this.dispatchEvent(new CustomEvent("take-changed", { bubbles: true, detail: take }));
  }
}

/** @param {Take} take */
const nameOf = (take) => `${take.place} ${take.words}`;

/** @param {number} seconds */
const patience = (seconds) => AbortSignal.timeout?.(Math.round(seconds * 1000));

customElements.define("recording-post", RecordingPost);
