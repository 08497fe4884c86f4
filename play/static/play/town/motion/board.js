// What has changed on the map since it was last seen: crossroads, the bridge and the children.
import { playEffect } from "../../../media/effects.js";
import { BOUNCE, middleOf, play, sparkle } from "../../acting.js";
import { form, transformOf } from "./drawn-map.js";

/**
 * @param {Element} old
 * @param {Element} map
 * @param {number} delay
 */
export function changeBoard(old, map, delay) {
  turnCrossroads(old, map, delay);
  moveBridge(old, map, delay);
}

/** @param {Element} table */
function angleOf(table) {
  const { a, b } = transformOf(/** @type {Element} */ (table.querySelector(".crossroad-t")));
  return Math.round((Math.atan2(b, a) * 180) / Math.PI);
}

/** @type {typeof changeBoard} */
function turnCrossroads(old, map, delay) {
  const olds = old.querySelectorAll(".crossroad");
  map.querySelectorAll(".crossroad").forEach((table, number) => {
    const to = angleOf(table);
    const turn = ((to - angleOf(olds[number]) + 540) % 360) - 180;
    if (!turn) return;
    const transform = [`rotate(${to - turn}deg)`, `rotate(${to}deg)`];
    const piece = table.querySelector(".crossroad-t");
    play(piece, { transform }, 800, { delay, easing: BOUNCE });
    play(table.querySelector('[href$="barrier"]'), { opacity: [0, 1] }, 300, {
      delay: delay + 400,
    });
    sparkle(middleOf(piece), { delay, reach: 0.08, count: 4 });
    playEffect("turn", delay / 1000);
  });
}

/** @type {typeof changeBoard} */
function moveBridge(old, map, delay) {
  const [was, bridge] = [old, map].map((each) => each.querySelector(".bridge"));
  if (!was || !bridge) return;
  const [wasLow, lowers] = [was, bridge].map((each) => each.innerHTML.includes("lowered"));
  if (wasLow === lowers) return;
  const leaving = /** @type {SVGElement} */ (was.cloneNode(true));
  const options = { delay, easing: "ease-in-out" };
  leaving.setAttribute("class", "old-bridge");
  bridge.after(leaving);
  // The raised leaves sink flat, or rise, while the one drawing gives way to the other.
  const [flat, tall] = ["scaleY(0.45)", "none"];
  play(
    lowers ? leaving : bridge,
    { transform: lowers ? [tall, flat] : [flat, tall] },
    900,
    options,
  );
  play(leaving, { opacity: [1, 1, 0] }, 900, options);
  play(bridge, { opacity: [0, 1, 1] }, 900, options);
  sparkle(middleOf(bridge), { delay: delay + 700 });
  playEffect("turn", delay / 1000);
}

/**
 * A child who is called, whisked away or placed jumps there.
 * @param {Element | null} old
 * @param {Element} map
 * @param {string | undefined} child
 * @param {number} delay
 */
export function whisk(old, map, child, delay) {
  const piece = map.querySelector(`[data-child="${child}"]`);
  if (!piece) return;
  const was = old?.querySelector(`[data-child="${child}"], [data-at-home="${child}"]`);
  const end = transformOf(piece);
  const start = was ? transformOf(was) : end.translate(0, -160);
  const top = end.translate((start.e - end.e) / 2 / end.a, (start.f - end.f) / 2 / end.a - 110);
  const frames = [start, ...(was ? [top.scale(1.6)] : []), end];
  const duration = was ? 1100 : 350;
  sparkle(middleOf(piece), { delay: delay + duration, reach: 0.1 });
  play(piece, { transform: frames.map(String) }, duration, { delay, easing: "ease-in-out" });
}

/**
 * @param {Element} before
 * @param {Element} table
 */
export function moveSun(before, table) {
  const [was, sun] = [before, table].map((each) => each.querySelector(`.${form()} .sky-sun`));
  if (!was || !sun) return;
  const [from, to] = [was, sun].map((each) => String(transformOf(each)));
  if (from !== to) play(sun, { transform: [from, to] }, 1400);
}
