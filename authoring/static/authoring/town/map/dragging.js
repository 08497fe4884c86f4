// Tells a drag from a tap, for mouse, pen and finger alike.

/** How far a pointer may wander, in pixels, and still have tapped. */
const WANDER = 8;

/**
 * Follows one pointer from where it went down. A tap is left to the browser's own click.
 * @param {PointerEvent} down
 * @param {{
 *   start: () => void,
 *   move: (event: PointerEvent) => void,
 *   end: (event: PointerEvent | null) => void,
 * }} tell `end` gets null if the drag was given up.
 */
export function follow(down, tell) {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let isDrag = false;

  /** @param {PointerEvent | null} event */
  const finish = (event) => {
    listening.abort();
    if (!isDrag) return;
    // The click that ends a drag is no tap.
    const swallow = (/** @type {Event} */ click) => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    tell.end(event);
  };
  /** @param {PointerEvent} event */
  const onMove = (event) => {
    if (event.pointerId !== down.pointerId) return;
    const far = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
    if (!isDrag && far > WANDER) {
      isDrag = true;
      tell.start();
    }
    if (isDrag) tell.move(event);
  };
  addEventListener("pointermove", onMove, options);
  addEventListener("pointerup", (up) => up.pointerId === down.pointerId && finish(up), options);
  addEventListener("pointercancel", () => finish(null), options);
  addEventListener("keydown", ({ key }) => key === "Escape" && finish(null), options);
}
