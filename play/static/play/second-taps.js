// Children tap twice, and the second tap must not undo the first.

const TWICE_MS = 350;
/** @type {{target: EventTarget | null, at: number}} */
let last = { target: null, at: 0 };

/**
 * To be asked once for each click. A key is never a second tap.
 * @param {MouseEvent} event
 * @param {EventTarget | null} target
 */
export function isSecondTap(event, target) {
  if (event.detail && target === last.target && event.timeStamp - last.at < TWICE_MS) return true;
  last = { target, at: event.timeStamp };
  return false;
}
