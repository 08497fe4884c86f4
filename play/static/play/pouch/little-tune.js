// <little-tune data-tune="right">: plays a few notes when it arrives on the table.

import { note } from "../../media/pouch/sounds.js";

// Semitones above middle C. The tune for a miss ends upward, like a question.
const TUNES = {
  right: [12, 16, 19, 24],
  wrong: [7, 4, 9],
  party: [7, 12, 16, 19, 16, 19, 24, 24],
};
const BEAT_SECONDS = 0.13;

class LittleTune extends HTMLElement {
  connectedCallback() {
    for (const [beat, semitones] of TUNES[this.dataset.tune].entries()) {
      note(261.6 * 2 ** (semitones / 12), 0.45, 0.4 + beat * BEAT_SECONDS);
    }
  }
}

customElements.define("little-tune", LittleTune);
