// <race-lanes>: lets several children race on one screen, each in a lane of their own.
//
// A browser sends no click while another finger is down, so a touch counts as it lands.
// It has data-too-small while this device's lanes don't fit its screen.
import { pace } from "../../one-switch.js";

const LANE = { width: 240, height: 560 };
// Children tap twice. For this long, the same spot of a lane takes no second touch.
const TWICE_MS = 450;
const SAME_SPOT_PX = 40;

const table = () => /** @type {HTMLElement} */ (document.querySelector("game-table"));

class RaceLanes extends HTMLElement {
  /** By seat. @type {Map<string, {x: number, y: number, at: number}>} */
  #touches = new Map();
  /** The seats that have called since the table last changed its phase. @type {Set<string>} */
  #callers = new Set();

  connectedCallback() {
    table().addEventListener("touchstart", (event) => this.#touched(event), { passive: false });
    table().addEventListener("click", (event) => this.#noteCall(event.target), true);
    // Before the radio looks for its lines.
    document.addEventListener("table-changed", () => this.#comfort(), true);
    for (const change of ["table-changed", "standing-changed"]) {
      document.addEventListener(change, () => this.#measure());
    }
    window.addEventListener("resize", () => this.#measure());
    this.#measure();
  }

  /** @param {TouchEvent} event */
  #touched(event) {
    // With one switch, a touch anywhere is a press of that switch.
    if (pace()) return;
    // Each finger that lands has an event of its own, which may list the others too.
    const touch = [...event.changedTouches].find((each) => each.target === event.target);
    const button = /** @type {Element} */ (event.target).closest("button");
    const seat = button?.closest(".lane")?.getAttribute("data-for");
    if (!touch || !button || !seat) return;
    event.preventDefault();
    if (this.#isSecond(seat, { x: touch.clientX, y: touch.clientY, at: event.timeStamp })) return;
    this.#noteCall(button);
    if (button.dataset.move) table().send(button);
    else button.click();
  }

  /** @type {(seat: string, touch: {x: number, y: number, at: number}) => boolean} */
  #isSecond(seat, touch) {
    const last = this.#touches.get(seat);
    const isSoon = last && touch.at - last.at < TWICE_MS;
    if (isSoon && Math.hypot(touch.x - last.x, touch.y - last.y) < SAME_SPOT_PX) return true;
    this.#touches.set(seat, touch);
    return false;
  }

  /** @param {EventTarget | null} tapped */
  #noteCall(tapped) {
    const seat = /** @type {Element} */ (tapped).closest(".open")?.getAttribute("data-seat");
    if (seat) this.#callers.add(seat);
  }

  /** Only this device knows that its call came just after another. */
  #comfort() {
    for (const seat of this.#callers) {
      const lane = document.querySelector(`.lane[data-for="${seat}"]`);
      lane?.querySelector(".too-late")?.toggleAttribute("data-fresh", true);
      // While the call is on its way, its answer may still take this table's place.
      if (!lane?.matches(".is-holding") && !table().hasAttribute("aria-busy"))
        this.#callers.delete(seat);
    }
  }

  #measure() {
    const lanes = document.querySelectorAll(".lane[data-mine]").length;
    const isTooSmall = lanes > 1 && (innerWidth < lanes * LANE.width || innerHeight < LANE.height);
    if (isTooSmall === this.hasAttribute("data-too-small")) return;
    this.toggleAttribute("data-too-small", isTooSmall);
    if (!isTooSmall) return;
    this.querySelector("button")?.focus({ preventScroll: true });
    document.dispatchEvent(new CustomEvent("radio-say", { detail: "too_small" }));
  }
}

customElements.define("race-lanes", RaceLanes);
