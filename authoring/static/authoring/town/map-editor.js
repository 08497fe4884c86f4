// <map-editor>: turns taps, drags and keys on the town's map into edits.
// The page says what may go where, and the server refuses the rest in words.

import { edit } from "../to-studio.js";
import { Carrying, putBack } from "./map/carrying.js";
import { follow } from "./map/dragging.js";

/** @typedef {HTMLElement | SVGElement} Handle A square, or the middle of a path. */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** For each tool that takes two taps, what the first can take hold of. */
const STARTS = /** @type {Record<string, string>} */ ({
  move: "[data-move]",
  path: "[data-thing]",
  river: "button[data-handle]",
});

class MapEditor extends HTMLElement {
  #tool = "move";
  /** The keys of what the first of two taps chose, and of the square that Tab comes to. */
  #held = "";
  #cursor = "0,0";
  #isDragging = false;
  #listening = new AbortController();

  connectedCallback() {
    this.#listening = new AbortController();
    const options = { signal: this.#listening.signal };
    this.addEventListener("click", (event) => this.#onClick(event), options);
    this.addEventListener("pointerdown", (event) => this.#onDown(event), options);
    this.addEventListener("keydown", (event) => this.#onKey(event), options);
    for (const name of ["pointerdown", "focusin"]) {
      addEventListener(name, (e) => e.composedPath().includes(this) || this.#hold(""), options);
    }
    addEventListener("studio:answered", (event) => this.#onAnswer(event), options);
    this.#paint();
  }

  disconnectedCallback() {
    this.#listening.abort();
  }

  /** @param {string} key */
  #find(key) {
    return /** @type {Handle | null} */ (this.querySelector(`[data-key="${CSS.escape(key)}"]`));
  }

  /** @param {EventTarget | null} target @returns {Handle | null} */
  #handleAt(target) {
    return target instanceof Element ? target.closest("[data-handle], [data-tool]") : null;
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const handle = this.#handleAt(event.target);
    // A double click would build two houses, or delete what was under the first.
    const isMeant = event.detail < 2 || this.#tool in STARTS;
    if (handle?.dataset.tool) {
      this.#take(handle.dataset.tool);
      this.scrollIntoView({ block: "nearest" });
    } else if (handle && isMeant) this.#tap(handle);
  }

  /** @param {Handle} handle */
  #tap(handle) {
    const { key = "", thing, remove } = handle.dataset;
    if (handle instanceof HTMLElement) this.#cursor = key;
    const starts = STARTS[this.#tool];
    // A tap on another house opens it. To swap two by accident would be a nasty surprise.
    const isAnother = this.#tool === "move" && thing && key !== this.#held;
    if (this.#tool === "remove") this.#send(remove);
    else if (!starts || (this.#held && !isAnother)) this.#put(handle);
    else if (handle.matches(starts)) {
      this.#hold(key);
      if (this.#tool === "move") this.#open(handle);
    }
    this.#paint();
  }

  /** @param {Handle} target */
  #put(target) {
    const held = this.#find(this.#held)?.dataset;
    const tool = this.#find(this.#tool)?.dataset;
    const { key = "", thing = "", bridge, turn } = target.dataset;
    const [x, y] = key.split(",");
    const [from_x, from_y] = this.#held.split(",");
    const isLetGo = key === this.#held && this.#tool !== "river";
    this.#held = "";
    if (isLetGo) return;
    if (target instanceof SVGElement) this.#send(bridge);
    else if (this.#tool === "crossroad" && turn) this.#send(turn);
    else if (this.#tool === "path") this.#send(tool?.job, { start: held?.thing, end: thing });
    else this.#send(tool?.job || held?.move, { x, y, ...(from_y && { from_x, from_y }) });
  }

  /** @param {string | undefined} job @param {object} more */
  #send(job, more = {}) {
    if (job) edit(this, { ...JSON.parse(job), ...more });
  }

  /** @param {Handle} handle */
  #open({ dataset: { href } }) {
    const link = /** @type {HTMLAnchorElement} */ (this.querySelector("[data-opens]"));
    if (!href) return;
    link.href = href;
    link.click();
  }

  /** @param {string} tool */
  #take(tool) {
    this.#tool = tool;
    this.#held = "";
    this.#paint();
  }

  /** @param {string} key */
  #hold(key) {
    if (key === this.#held) return;
    this.#held = key;
    this.#paint();
  }

  /** @param {PointerEvent} down */
  #onDown(down) {
    const handle = this.#handleAt(down.target);
    if (!handle || down.button || !down.isPrimary) return;
    const { tool, key = "", thing } = handle.dataset;
    const starts = STARTS[this.#tool];
    const isNew = tool && tool !== "remove" && !(tool in STARTS);
    if (!isNew && !(starts && handle.matches(starts))) return;
    const carrying = new Carrying(this, down, this.#tool === "move" ? thing : "");
    const under = (/** @type {PointerEvent} */ { clientX, clientY }) =>
      this.#handleAt(document.elementFromPoint(clientX, clientY));
    follow(down, {
      start: () => {
        this.#isDragging = true;
        if (tool) this.#take(tool);
        else this.#hold(key);
      },
      move: (event) => {
        carrying.move(event);
        this.querySelector("[data-over]")?.removeAttribute("data-over");
        under(event)?.setAttribute("data-over", "");
      },
      end: (event) => {
        const target = event && under(event);
        const isPut = Boolean(target?.matches("[data-handle]") && target.dataset.key !== key);
        this.#isDragging = false;
        this.querySelector("[data-over]")?.removeAttribute("data-over");
        carrying.end({ stays: isPut });
        if (target && isPut) this.#put(target);
        // A finger that slipped on its way to a tap has still chosen.
        else if (target?.dataset.key !== key) this.#held = "";
        else if (this.#tool === "move") this.#open(handle);
        this.#paint();
      },
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const handle = this.#handleAt(event.target);
    const step = ARROWS[event.key];
    if (event.key === "Escape") this.#take(this.#held ? this.#tool : "move");
    else if (!handle || handle.dataset.tool || event.altKey || event.metaKey) return;
    else if (["Delete", "Backspace"].includes(event.key)) {
      this.#hold("");
      if (!event.repeat) this.#send(handle.dataset.remove);
    } else if (step && handle instanceof HTMLElement) {
      const there = handle.dataset.key?.split(",").map((at, axis) => Number(at) + step[axis]);
      this.#goTo(String(there));
    } else if (["Enter", " "].includes(event.key) && handle instanceof SVGElement) {
      this.#tap(handle);
    } else return;
    event.preventDefault();
  }

  /** @param {string} key */
  #goTo(key) {
    if (!this.#find(key)) return;
    this.#cursor = key;
    this.#paint();
    this.#find(key)?.focus();
  }

  /** An answer redraws the page, and takes the marks with it. @param {Event} event */
  #onAnswer(event) {
    const answer = /** @type {CustomEvent} */ (event).detail;
    const own = JSON.parse(this.#find(this.#tool)?.dataset.job || "{}").do;
    const isPlaced = answer.status === 200 && own && [own, "set_bridge"].includes(answer.do);
    if (isPlaced && this.#tool !== "path") this.#tool = "move";
    if (answer.do && !this.#isDragging) putBack(this);
    if (["undo", "redo"].includes(answer.do)) this.#held = "";
    const hadFocus = this.matches(":focus-within") || document.activeElement === document.body;
    this.#paint();
    // The path that had the focus may be gone.
    const isLost = !document.activeElement?.closest("body *")?.getClientRects().length;
    if (hadFocus && isLost && /path|bridge/.test(answer.do)) {
      this.#find(this.#cursor)?.focus({ preventScroll: true });
    }
  }

  #paint() {
    const [tool, held] = [this.#find(this.#tool)?.dataset, this.#find(this.#held)];
    const goes = held ? held.dataset[this.#tool === "move" ? "goes" : "joins"] : tool?.goes;
    const marked = (goes ?? "").split(" ").filter(Boolean);
    const isBridge = this.#tool === "bridge" || held instanceof SVGElement;
    this.dataset.using = isBridge ? "bridge" : this.#tool;
    for (const button of this.querySelectorAll("[data-tool]")) {
      button.setAttribute("aria-pressed", String(button === this.#find(this.#tool)));
    }
    for (const handle of /** @type {NodeListOf<Handle>} */ (
      this.querySelectorAll("[data-handle]")
    )) {
      const isMarked = handle.toggleAttribute(
        "data-goal",
        marked.includes(handle.dataset.key ?? ""),
      );
      if (isMarked) handle.setAttribute("aria-describedby", "map-marked");
      else handle.removeAttribute("aria-describedby");
      handle.toggleAttribute("data-held", handle === held);
      if (handle instanceof HTMLElement)
        handle.tabIndex = handle.dataset.key === this.#cursor ? 0 : -1;
    }
    const isStuck = !marked.length && (held || tool?.job);
    const next = isStuck ? this.dataset.nowhere : tool?.[held ? "then" : "help"];
    const chosen = held && this.dataset.picked?.replace("{name}", () => held.dataset.name ?? "");
    const below = this.#tool === "move" && held?.dataset.href ? this.dataset.opened : "";
    const words = [chosen, next, below].join(" ").trim();
    const help = this.querySelector(".map-help");
    if (help && help.textContent !== words) help.textContent = words;
  }
}

customElements.define("map-editor", MapEditor);
