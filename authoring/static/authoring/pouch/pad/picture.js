// Paints the pad's SVG.

import { inkOf } from "./lettering.js";
import { pathOf } from "./plane.js";

/** @typedef {import("./plane.js").Point} Point */

/**
 * @param {import("./tool.js").Pad} pad
 * @param {import("./tool.js").Scene} scene
 * @param {Point | null} cursor The keyboard's.
 */
export function paint(pad, { ink = [], stamp, rings, handles = [], chosen }, cursor) {
  const { left, top, side, pixel } = pad.view;
  const { axis, edits } = pad;
  /** @type {(selector: string, attributes: Record<string, string | number>) => void} */
  const set = (selector, attributes) => {
    const element = /** @type {Element} */ (pad.querySelector(selector));
    for (const [name, value] of Object.entries(attributes)) {
      if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
    }
  };
  set("svg", { viewBox: `${left} ${top} ${side} ${side}` });
  set(".pad-grid", { x: left, y: top, width: side, height: side, opacity: pixel < 2 ? 1 : 0 });
  set("pattern path", { "stroke-width": pixel });
  set(".pad-outline", { d: pathOf(rings ?? edits.rings, "Z") });
  set(".pad-earlier-ink", { d: edits.unsavedPath });
  set(".pad-ink", { d: ink.length ? pathOf([ink]) : "" });
  set(".pad-axis", { d: axis === null ? "" : `M${axis},${top}v${side}` });
  set(".pad-reflection", {
    transform: axis === null ? "scale(0)" : `matrix(-1 0 0 1 ${2 * axis} 0)`,
  });
  set(".pad-handles", { d: handles.map((point) => disc(point, 7 * pixel)).join("") });
  set(".pad-chosen", { d: chosen ? disc(chosen, 11 * pixel) : "" });
  for (const layer of [".pad-cursor-rim", ".pad-cursor"]) {
    set(layer, { d: cursor ? cross(cursor, 18 * pixel) : "" });
  }

  const { box, path = "", letters = "" } = stamp ?? {};
  set(".pad-shape", { d: path });
  /** @type {Element} */ (pad.querySelector(".pad-letters")).textContent = letters;
  if (box) {
    const from = letters ? inkOf(letters) : { left: 0, top: 0, width: 1, height: 1 };
    const [across, down] = [box.width / from.width, box.height / from.height];
    const [x, y] = [box.left - from.left * across, box.top - from.top * down];
    set(".pad-stamp", { transform: `matrix(${across} 0 0 ${down} ${x} ${y})` });
  }

  const isUntouched = pad.isBlank && !ink.length && !stamp && !cursor;
  pad.querySelector(".pad-prompt")?.toggleAttribute("hidden", !isUntouched);
}

/** @param {Point} point @param {number} r */
const disc = ([x, y], r) => `M${x - r},${y}a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`;

/** @param {Point} point @param {number} r */
const cross = ([x, y], r) => `M${x - r},${y}h${2 * r}M${x},${y - r}v${2 * r}${disc([x, y], r / 2)}`;
