// Play with one switch: the focus moves from choice to choice, and the switch takes the one in it.
//
// Switch interfaces send Space, Enter or a click. What is inside `[data-for-adults]` is passed
// over, and works as usual. An element with `data-no-scan` is passed over too.
import { keep, recall } from "../media/kept.js";
import { isInSight } from "./in-sight.js";

const FOCUSABLE = 'a[href], button, input:not([type="hidden"]), summary, [tabindex="0"]';
const PASSED_OVER = '[data-for-adults], [data-no-scan], [inert], [aria-hidden="true"], :disabled';
// A switch that is pressed unsteadily closes more than once.
const BOUNCE_MS = 400;

let stepMs = Number(recall("switch"));
/** @type {HTMLElement | null} */
let current = null;
let timer = 0;
let following = 0;
let pressedAt = Number.NEGATIVE_INFINITY;
let hasMoved = false;
const frame = Object.assign(document.createElement("div"), { className: "switch-frame" });

/** Milliseconds a step, or 0 when it is off. */
export const pace = () => stepMs;

/** @param {number} milliseconds */
export function setPace(milliseconds) {
  stepMs = milliseconds;
  keep("switch", milliseconds ? String(milliseconds) : null);
  restart();
}

/** @param {EventTarget | null} target */
const isForAdults = (target) => target instanceof Element && !!target.closest("[data-for-adults]");

/** Of several open dialogs, the one on top has its backdrop in the screen's corner. */
const onTop = () => document.elementFromPoint(0, 0)?.closest("dialog") ?? document.body;

/** What can be chosen now, with the obvious things first. */
function choices() {
  const all = /** @type {HTMLElement[]} */ ([...onTop().querySelectorAll(FOCUSABLE)]);
  const usable = all.filter((each) => !each.closest(PASSED_OVER) && isInSight(each));
  return [...new Set([...usable.filter((each) => each.matches("[data-next]")), ...usable])];
}

/** @param {HTMLElement | null} element */
function show(element) {
  current = element;
  if (!element) return frame.remove();
  // An adult who is using her own controls keeps the focus.
  if (!isForAdults(document.activeElement)) element.focus();
  onTop().append(frame);
  follow();
}

/** A choice may scroll, slide in or be pushed along by a fold that opens. */
function follow() {
  cancelAnimationFrame(following);
  if (!current) return;
  const box = current.getBoundingClientRect();
  for (const side of ["left", "top", "width", "height"]) {
    frame.style.setProperty(side, `${box[side]}px`);
  }
  following = requestAnimationFrame(follow);
}

function step() {
  const all = choices();
  show(all[(all.indexOf(current) + 1) % all.length] ?? null);
  timer = setTimeout(step, stepMs);
}

function restart() {
  clearTimeout(timer);
  show(stepMs ? (choices()[0] ?? null) : null);
  // The first choice waits longer, so that there is time to take in the new screen.
  if (stepMs) timer = setTimeout(step, stepMs * 1.5);
}

/** @param {Event} event */
function press(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!current || event.timeStamp - pressedAt < BOUNCE_MS) return;
  pressedAt = event.timeStamp;
  hasMoved = current.matches("[data-move]");
  const stays = current.matches("[data-repeat], input");
  current.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  if (!stays) restart();
}

/** @param {KeyboardEvent} event */
function key(event) {
  if (!stepMs || ![" ", "Enter"].includes(event.key) || isForAdults(event.target)) return;
  if (event.type === "keydown" && !event.repeat) press(event);
  else event.preventDefault();
}

/** @param {MouseEvent} event */
function click(event) {
  // The pause button is the adult's way to the settings, so a tap on it means what it says.
  const isOnPause = /** @type {Element} */ (event.target).closest?.("pause-menu");
  if (stepMs && event.isTrusted && !isForAdults(event.target) && !isOnPause) press(event);
}

/**
 * A move on another device leaves the frame where it is, or in a race it would never get on.
 * @param {HTMLElement} before
 */
function tableChanged(before) {
  const table = document.querySelector(".table");
  const isAnothers = !hasMoved && before.dataset.moment === table?.getAttribute("data-moment");
  hasMoved = false;
  if (!isAnothers || !current) return restart();
  const { move, seat } = current.dataset;
  const isTwin = ({ dataset }) => move && dataset.move === move && dataset.seat === seat;
  const all = choices();
  show(all.find((each) => each === current || isTwin(each)) ?? all[0] ?? null);
}

window.addEventListener("keydown", key, true);
window.addEventListener("keyup", key, true);
window.addEventListener("click", click, true);
document.addEventListener("table-changed", ({ detail }) => {
  if (stepMs) setTimeout(tableChanged, 0, detail.before);
});
// A dialog's `close` doesn't bubble, so these are caught on their way down.
for (const change of ["table-paused", "close"]) {
  document.addEventListener(change, () => stepMs && setTimeout(restart), true);
}
restart();
