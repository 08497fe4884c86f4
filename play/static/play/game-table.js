// <game-table>: sends each tap on a `[data-move]` to the server, in order and until it arrives
// or the server has failed at it, and shows the newest table that it hears of.
// See docs/reference/development.md.
import { ask, isAway } from "./live/asking.js";
import { fingersLifted } from "./live/fingers.js";
import { Link } from "./live/link.js";
import { ShownTable } from "./live/shown-table.js";
import { parsed, twinsOf } from "./live/swapping.js";

/** @typedef {Record<string, string>} Tap */

// Children tap twice. For this long after the table changes, the same spot takes no tap.
const SETTLE_MS = 350;
const SAME_SPOT_PX = 40;
const TICK_MS = 5000;
// A clock, and a player who is alone, need only one tick in so many.
const SLOW_TICKS = 4;
// A server that is busy or restarting gets a few tries. The network gets as many as it needs.
const SERVER_TRIES = 4;

/** It stays until the next touch or key. @param {string} sentence */
function tell(sentence) {
  const notice = document.querySelector(".room-notice");
  notice.textContent = sentence;
  for (const name of ["pointerdown", "keydown"])
    addEventListener(name, () => notice.replaceChildren(), { once: true, capture: true });
}

class GameTable extends HTMLElement {
  /** @type {Tap[]} */
  #waiting = [];
  #lastTap = { x: Number.NaN, y: Number.NaN };
  #changedAt = Number.NEGATIVE_INFINITY;
  /** @type {import("./live/link.js").Push[]} */
  #pushes = [];
  /** What this device has to tell the room. @type {Record<string, string>} */
  #choices = {};
  #misses = 0;
  #ticks = 0;
  /** @type {Link} */
  #link;
  /** @type {ShownTable} */
  #shown;

  connectedCallback() {
    this.#shown = new ShownTable(this);
    this.#link = new Link(this.dataset.stream, {
      catchUp: (peeks) => this.#catchUp(peeks),
      revision: () => this.#shown.revision,
      pushed: (push) => this.#pushes.push(push) && this.#showPushed(),
      isShared: () => this.#shown.standing.shared,
    });
    this.addEventListener("click", (event) => this.#clicked(event), { capture: true });
    this.addEventListener("keydown", (event) => this.#pressed(event));
    // A page that comes back from the browser's memory may show a table of long ago.
    window.addEventListener("pageshow", (event) => event.persisted && location.reload());
    setInterval(() => this.#tick(), TICK_MS);
    // Left to itself, a browser rings what a script has focused before the first tap.
    const showRing = (/** @type {boolean} */ is) => document.body.classList.toggle("no-ring", !is);
    window.addEventListener("keydown", () => showRing(true), true);
    window.addEventListener("pointerdown", () => showRing(false), true);
    showRing(false);
  }

  /**
   * Sends the moves that the table holds ready for an occasion.
   * @param {"pause" | "resume" | "tick"} occasion
   */
  sendWhen(occasion, which = "") {
    const clock = occasion === "tick" && this.querySelector("[data-clock]");
    for (const element of this.querySelectorAll(`[data-when="${occasion}"]${which}`)) {
      const { seat } = element.dataset;
      if (!seat || this.#shown.holds(seat))
        this.send(element, { quiet: "1", ...(clock && { clock: "1" }) });
    }
  }

  /**
   * Tells the room of a choice on this device.
   * @param {"paused" | "speaks"} name
   * @param {boolean} value
   */
  choose(name, value) {
    this.#choices[name] = String(value);
    this.#link.beat();
  }

  #tick() {
    if (document.hidden || this.#shown.standing.held || this.#waiting.length > 0) return;
    const isInAHurry = this.#shown.standing.shared && !this.querySelector("[data-clock]");
    const isDue = ++this.#ticks % SLOW_TICKS === 0 || isInAHurry;
    // A pouch in the hand of a child who has paused is not kept from the others.
    if (this.#choices.paused !== "true") this.sendWhen("tick", isDue ? "" : "[data-seat]");
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const byKeyboard = event.detail === 0;
    const distance = Math.hypot(event.clientX - this.#lastTap.x, event.clientY - this.#lastTap.y);
    const tooSoon = event.timeStamp - this.#changedAt < SETTLE_MS;
    if (!byKeyboard && tooSoon && distance < SAME_SPOT_PX) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const element = /** @type {Element} */ (event.target).closest("[data-move], summary");
    if (!element) return;
    this.#lastTap = { x: event.clientX, y: event.clientY };
    if (element.matches("summary")) this.#changedAt = event.timeStamp;
    else this.send(/** @type {HTMLElement} */ (element));
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const element = /** @type {HTMLElement} */ (event.target);
    const isPress = ["Enter", " "].includes(event.key);
    if (event.key === "Escape") {
      const open = this.querySelector("details[open] > summary");
      if (open instanceof HTMLElement) {
        open.click();
        open.focus();
      }
    } else if (isPress && event.repeat) {
      // A key or switch that is held down would play on by itself.
      event.preventDefault();
    } else if (isPress && element.matches("[data-move]:not(button)")) {
      event.preventDefault();
      element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
  }

  /** @param {HTMLElement} element one with `data-move` */
  send({ dataset: { move = "", seat } }, more = {}) {
    if (!more.quiet && this.#waiting.some((tap) => tap.move === move && tap.seat === seat)) return;
    // crypto.randomUUID is missing on a school's plain HTTP.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const [moment, room] = [this.#shown.table.dataset.moment ?? "", this.#shown.standing.room];
    this.#waiting.push({ id, room, moment, move, ...(seat && { seat }), ...more });
    if (this.#waiting.length === 1) this.#deliver();
  }

  async #deliver() {
    this.setAttribute("aria-busy", "true");
    for (let failures = 0, errors = 0; this.#waiting.length > 0; ) {
      const [tap] = this.#waiting;
      const answer = await ask(this.dataset.url, tap);
      const { status } = answer;
      const arrived = status > 0 && status < 500;
      failures = arrived ? 0 : failures + 1;
      errors = arrived || isAway(status) ? 0 : errors + 1;
      const givesUp = errors === SERVER_TRIES;
      this.toggleAttribute("data-cut-off", isAway(status));
      this.toggleAttribute("data-failed", givesUp);
      if (answer.notice) tell(answer.notice);
      await this.#showAnswer(answer, tap).catch(console.error);
      if (arrived) this.#waiting.shift();
      else if (givesUp) this.#waiting = [];
      else await new Promise((wake) => setTimeout(wake, Math.min(failures * 400, 3000)));
      if (status === 403) this.#link.beat();
      this.#link.answered(answer);
    }
    this.removeAttribute("aria-busy");
    this.#showPushed();
  }

  /** @param {boolean} peek */
  async #catchUp(peek) {
    const [since, { room }, { paused, speaks }] = [
      this.#shown.revision,
      this.#shown.standing,
      this.#choices,
    ];
    const choices = { ...(paused === "true" && { paused }), ...(speaks && { speaks }) };
    const answer = await ask(this.dataset.heartbeat, {
      room,
      since,
      ...choices,
      ...(peek && { peek }),
    });
    this.#misses = isAway(answer.status) ? this.#misses + 1 : 0;
    // One request that is lost is no reason to worry a child.
    // On a full disk a heartbeat gets through and a tap doesn't, so a waiting tap has the say.
    if (this.#misses !== 1 && this.#waiting.length === 0)
      this.toggleAttribute("data-cut-off", this.#misses > 1);
    if (this.#misses === 0 && this.#choices.speaks === speaks) this.#choices.speaks = "";
    // The site has been restored from a backup.
    if ((answer.revision ?? answer.standing?.revision) < since) location.reload();
    await this.#showAnswer(answer);
    return answer;
  }

  /**
   * @param {import("./live/asking.js").Answer} answer
   * @param {Tap} [tap]
   */
  async #showAnswer({ status, html, standing }, tap) {
    if (status === 404 || (standing && standing.room !== this.#shown.standing.room))
      location.reload();
    if (standing?.room !== this.#shown.standing.room) return;
    await fingersLifted();
    const fresh = parsed(html);
    const isOwn = tap && !tap.quiet;
    if (
      standing.revision > this.#shown.revision ||
      (isOwn && standing.revision === this.#shown.revision)
    ) {
      if (isOwn) this.#changedAt = performance.now();
      const keeps = standing.seats === this.#shown.standing.seats;
      this.#shown.show(
        fresh,
        keeps ? twinsOf(this.#shown.table, fresh) : new Map(),
        isOwn && tap,
        standing,
      );
    } else if (tap?.clock && standing.revision === this.#shown.revision) {
      const clock = fresh.querySelector("[data-clock]");
      if (clock) this.querySelector("[data-clock]")?.replaceWith(clock);
    }
  }

  async #showPushed() {
    await fingersLifted();
    // The answer to a tap that is on its way is the better table.
    if (this.#waiting.length > 0) return;
    const pushes = this.#pushes.splice(0).filter((push) => push.revision > this.#shown.revision);
    if (pushes.length === 0) return;
    const isWhole = pushes.every(
      (push, at) => push.html && push.revision === this.#shown.revision + at + 1,
    );
    if (!isWhole) return this.#link.beat();
    const fresh = parsed(pushes.at(-1).html);
    const twins = twinsOf(this.#shown.table, fresh);
    const isLacking = (each) => this.#shown.holds(each.dataset.private) && !twins.has(each);
    if ([...fresh.querySelectorAll("[data-private]")].some(isLacking)) this.#link.beat();
    else this.#shown.show(fresh, twins);
  }
}

customElements.define("game-table", GameTable);
