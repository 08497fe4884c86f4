// What all motion shares: finding places on the screen, and putting props on the stage.

/** @typedef {{x: number, y: number}} Point */

const calm = matchMedia("(prefers-reduced-motion: reduce)");

const EASE = "cubic-bezier(0.3, 0, 0.2, 1)";
export const BOUNCE = "cubic-bezier(0.3, 1.6, 0.5, 1)";

export const isCalm = () => calm.matches;

const stage = () => /** @type {HTMLElement} */ (document.querySelector("[data-stage]"));

/**
 * Motion is only ever the way to what the table shows already, so it can be left out.
 * @param {Element | null | undefined} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {number} duration
 * @param {KeyframeAnimationOptions} options
 */
export function play(element, frames, duration, options = {}) {
  if (isCalm()) return undefined;
  return element?.animate(frames, { duration, easing: EASE, fill: "backwards", ...options });
}

/**
 * What goes round and round on a new table goes on from where it was.
 * @param {Element} table
 */
export function keepLooping(table) {
  for (const each of table.getAnimations({ subtree: true })) {
    if (each.effect?.getTiming().iterations === Infinity) each.startTime = 0;
  }
}

/**
 * @param {Element | null | undefined} element
 * @returns {Point | null} null if it isn't seen
 */
export function middleOf(element) {
  const box = element?.getBoundingClientRect();
  if (!element || !box?.width || getComputedStyle(element).visibility !== "visible") return null;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The middle of the scene. */
export const centre = () => ({ x: innerWidth / 2, y: innerHeight * 0.42 });

/**
 * A keyframe for a prop.
 * @param {Point} point
 */
export function at({ x, y }, scale = 1, degrees = 0, opacity = 1) {
  return { transform: `translate(${x}px, ${y}px) scale(${scale}) rotate(${degrees}deg)`, opacity };
}

/** @param {string} selector one of the drawings that wait behind the stage */
export const fromWings = (selector) => stage().querySelector(`[hidden] ${selector}`);

/** @param {(Element | null)[]} drawings */
export function propOf(...drawings) {
  const prop = Object.assign(document.createElement("span"), { className: "prop" });
  prop.append(...drawings.flatMap((each) => each?.cloneNode(true) ?? []));
  return prop;
}

/**
 * The prop is on the stage for as long as it moves. Each frame is eased by itself.
 * @param {Element} prop
 * @param {Keyframe[]} frames
 */
export function perform(prop, frames, duration = 1000, delay = 0) {
  const eased = frames.map((frame) => ({ easing: EASE, ...frame }));
  const animation = play(prop, eased, duration, { delay, easing: "linear", fill: "none" });
  if (!animation) return undefined;
  stage().append(prop);
  animation.onfinish = animation.oncancel = () => prop.remove();
  return animation;
}

/**
 * For those who want no motion, the prop just stands there for a while.
 * @param {HTMLElement} prop
 * @param {Point} point
 * @param {number} duration
 */
export function stand(prop, point, duration, scale = 0.7) {
  Object.assign(prop.style, at(point, scale));
  stage().append(prop);
  setTimeout(() => prop.remove(), duration);
}

/** @param {Point | null} point */
export function sparkle(point, { delay = 0, reach = 0.14, count = 7, drawing = ".spark" } = {}) {
  if (!point || isCalm()) return;
  for (let number = 0; number < count; number++) {
    const angle = (number / count) * 2 * Math.PI + 0.4;
    const far = reach * Math.min(innerWidth, innerHeight) * (number % 2 ? 0.7 : 1);
    const end = { x: point.x + far * Math.cos(angle), y: point.y + far * Math.sin(angle) };
    const frames = [at(point, 0.05), at(end, 0.1 + reach / 2, 20), at(end, 0, 60)];
    perform(propOf(fromWings(drawing)), frames, 700 + reach * 1200, delay);
  }
}
