// Notices when nobody has tapped and nothing has been said for a while.

const FIRST_MS = 12_000;
const LONGEST_MS = 120_000;

export class QuietWhile {
  #wait = FIRST_MS;
  #timer = 0;
  #isHeld = false;
  #nudge;

  /** @param {() => boolean} nudge Says whether it did. Each nudge doubles the next wait. */
  constructor(nudge) {
    this.#nudge = nudge;
    for (const type of ["pointerdown", "click", "keydown", "visibilitychange", "table-changed"]) {
      document.addEventListener(type, () => this.#stir(), { capture: true, passive: true });
    }
    // A child who is feeling a pouch is busy, though it never taps.
    document.addEventListener("pointermove", (event) => event.buttons && this.#stir(), true);
    this.#start();
  }

  hold() {
    this.#isHeld = true;
    clearTimeout(this.#timer);
  }

  release() {
    this.#isHeld = false;
    this.#start();
  }

  #stir() {
    this.#wait = FIRST_MS;
    this.#start();
  }

  #start() {
    clearTimeout(this.#timer);
    if (this.#isHeld) return;
    this.#timer = setTimeout(() => {
      if (this.#nudge()) this.#wait = Math.min(this.#wait * 2, LONGEST_MS);
      this.#start();
    }, this.#wait);
  }
}
