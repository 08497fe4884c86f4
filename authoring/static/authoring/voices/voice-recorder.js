// <voice-recorder>: the dialog in which one name or line after another is recorded.
// `data-stage` is asking, ready, recording or taken, or why there is no microphone.
import { hush, speak } from "../../media/voice.js";
import { Microphone } from "./microphone.js";
import "./recording-post.js";
import { controls, Turn } from "./turns.js";
import "./voice-control.js";

/** @typedef {import("./recording-post.js").Take} Take */

class VoiceRecorder extends HTMLElement {
  /** @type {Microphone | null} */
  #microphone = null;
  /** @type {Turn} */
  #turn;
  /** This turn's last. @type {Take | null} */
  #take = null;
  /** Settles when the take that is running has been handed to the post. */
  #recording = Promise.resolve();
  #isDiscarded = false;
  #isMoving = false;
  #dialog = /** @type {HTMLDialogElement} */ (this.querySelector("dialog"));
  #post = /** @type {import("./recording-post.js").RecordingPost} */ (this.#the("recording-post"));

  connectedCallback() {
    document.addEventListener("click", (event) => this.#asked(event));
    const chooser = /** @type {HTMLInputElement} */ (this.#the("[type=file]"));
    const actions = {
      toggle: () => (this.#isRecording ? this.#microphone?.stop() : this.#start()),
      discard: () => this.#discard(),
      onward: () => this.#onward(),
      play: () => this.#play(),
      choose: () => chooser.click(),
      close: () => this.#dialog.close(),
    };
    for (const [name, act] of Object.entries(actions)) {
      // The second half of a double click would end the take that the first began.
      this.#the(`[data-${name}]`).addEventListener("click", ({ detail }) => detail < 2 && act());
    }
    chooser.addEventListener("change", () => {
      if (chooser.files?.length) this.#send(this.#turn, chooser.files[0]);
      chooser.value = "";
    });
    this.#dialog.addEventListener("close", () => this.#closed());
    document.addEventListener("take-changed", ({ detail }) => this.#showSaving(detail.place));
    document.addEventListener("studio:answered", () => {
      for (const { place } of this.#post.takes) this.#showSaving(place);
    });
    addEventListener("beforeunload", (event) => this.#isRecording && event.preventDefault());
  }

  /** @param {string} selector */
  #the(selector) {
    return /** @type {HTMLElement} */ (this.querySelector(selector));
  }

  get #isRecording() {
    return this.dataset.stage === "recording";
  }

  #isOpen = (/** @type {string} */ place) => !this.#post.takes.some((take) => take.place === place);

  /** @param {MouseEvent} event */
  async #asked({ target }) {
    const button = /** @type {Element} */ (target).closest("[data-record], [data-record-next]");
    if (!button) return;
    const find = () => controls().find((each) => each.dataset.at === place);
    const place = button.closest("voice-control")?.getAttribute("data-at");
    await typingSaved();
    const turn = place ? find() && new Turn(find()) : await Turn.first(this.#isOpen);
    if (!turn || this.#dialog.open) return;
    hush();
    this.dataset.stage = "asking";
    this.#show(turn);
    this.#dialog.append(this.#post);
    this.#dialog.showModal();
    const opened = await Microphone.open();
    if (typeof opened === "string") {
      this.dataset.stage = opened;
      this.#the("[data-choose]").focus();
    } else if (!this.#dialog.open || this.#microphone) opened.close();
    else {
      this.#microphone = opened;
      this.dataset.stage = "ready";
      this.#watchLevel();
    }
  }

  /** @param {Turn} turn */
  #show(turn) {
    [this.#turn, this.#take] = [turn, null];
    this.#the("[data-words]").replaceChildren(...turn.draw());
    this.#the("[data-picture]").replaceChildren(turn.picture ?? "");
    const part = this.#the("[data-part]");
    part.hidden = turn.own.length < 2;
    this.#the("[data-marked-only]").hidden = !turn.pieces.some((piece) => piece.isName);
    part.textContent = (part.dataset.text ?? "")
      .replace("{number}", String(turn.own.indexOf(turn.piece) + 1))
      .replace("{total}", String(turn.own.length));
    this.#the("[data-onward]").hidden = !turn.hasNext;
    this.#the("[data-last]").hidden = true;
    this.#the("[data-play]").hidden = !turn.piece.url;
    this.#the("[data-outcome]").textContent = "";
  }

  #watchLevel() {
    const meter = /** @type {HTMLMeterElement} */ (this.#the("meter"));
    // It falls slowly, or it would only flicker.
    meter.value = this.#microphone ? Math.max(this.#microphone.level, meter.value - 0.02) : 0;
    if (this.#microphone) requestAnimationFrame(() => this.#watchLevel());
  }

  #start() {
    if (!this.#microphone) return;
    if (!this.#microphone.isPluggedIn) {
      this.dataset.stage = "missing";
      return;
    }
    hush();
    const turn = this.#turn;
    this.dataset.stage = "recording";
    this.#isDiscarded = false;
    this.#recording = this.#microphone.record().then((file) => {
      this.dataset.stage = this.#take ? "taken" : "ready";
      if (!this.#isDiscarded) this.#send(turn, file);
    });
  }

  #discard() {
    this.#isDiscarded = true;
    this.#microphone?.stop();
    this.#the("[data-toggle]").focus();
  }

  /** @param {Turn} turn @param {Blob} file */
  #send({ place, piece, own }, file) {
    const others = own.filter((each) => each !== piece).map((each) => each.words ?? "");
    this.#take = this.#post.send({ place, words: piece.words ?? "", others, file });
    if (this.#microphone) this.dataset.stage = "taken";
    this.#showSaving(place);
  }

  async #onward() {
    if (this.#isMoving) return;
    this.#isMoving = true;
    const goesOn = this.#isRecording || this.dataset.stage === "taken";
    this.#microphone?.stop();
    await this.#recording;
    const next = await this.#turn.next(this.#isOpen);
    this.#isMoving = false;
    if (!this.#dialog.open) return;
    if (next) this.#show(next);
    if (next && goesOn) this.#start();
    this.#the("[data-last]").hidden = next !== null;
    if (next?.hasNext) return;
    this.#the("[data-onward]").hidden = true;
    this.#the(
      !next ? "[data-close]" : this.#microphone ? "[data-toggle]" : "[data-choose]",
    ).focus();
  }

  /** As it was saved, if it has been. Until then, as it was taken. */
  async #play() {
    const { place, piece } = this.#turn;
    const control = controls().find((each) => each.dataset.at === place);
    const saved = control?.pieces.find((each) => each.words === piece.words)?.url;
    const isThere = !this.#take || (this.#take.state === "saved" && saved && saved !== piece.url);
    const url = isThere ? (saved ?? piece.url) : URL.createObjectURL(this.#take.file);
    const result = await speak({ text: "", lang: "", steps: [{ text: "", url }] });
    if (!isThere) URL.revokeObjectURL(url);
    if (result === "failed") this.#the("[data-outcome]").textContent = this.#post.dataset.notPlayed;
  }

  /** @param {string} place */
  #showSaving(place) {
    const words = this.#post.dataset;
    const state = this.#post.takes.find((take) => take.place === place)?.state ?? "";
    for (const control of controls()) {
      if (control.dataset.at === place) control.tell(words[state] ?? "");
    }
    if (!this.#take) return;
    this.#the("[data-outcome]").textContent = words[this.#take.state ?? ""] ?? "";
    this.#the("[data-play]").hidden = this.#take.state === "refused";
  }

  /** A take that is still running is kept: undo takes it back, and nothing would bring it back. */
  #closed() {
    hush();
    this.#microphone?.close();
    this.#microphone = null;
    this.append(this.#post);
  }
}

/** A name that she has only just typed must reach the page before it is offered to be said. */
async function typingSaved() {
  const studio = /** @type {HTMLElement} */ (document.querySelector("pack-studio"));
  while (studio.dataset.state === "saving") await new Promise((wake) => setTimeout(wake, 50));
}

customElements.define("voice-recorder", VoiceRecorder);
