// Flights from one thing's place and size to another's.
import { at, middleOf, perform, propOf } from "../../acting.js";

/** The share of the screen's shorter side that a drawing on a prop takes: see stage.css. */
const DRAWING = 0.36 * 0.7;

/**
 * A keyframe that puts a prop on an element, and makes it as large.
 * @param {Element} element
 */
export function on(element, scale = 1, degrees = 0, opacity = 1) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const size = Math.min(width, height) / (DRAWING * Math.min(innerWidth, innerHeight));
  return at({ x: x + width / 2, y: y + height / 2 }, size * scale, degrees, opacity);
}

/** @type {(drawing: Element | null, frames: Keyframe[], duration: number, delay?: number) => void} */
export function fly(drawing, frames, duration, delay = 0) {
  perform(propOf(drawing), frames, duration, delay);
}

/**
 * The `translate` that would put one element on another.
 * @type {(element: Element, other: Element | null, lift?: number) => string}
 */
export function way(element, other, lift = 0) {
  const [from, to] = [middleOf(element), middleOf(other)];
  return from && to ? `${to.x - from.x}px ${to.y - from.y - lift}px` : "0 0";
}
