// A button that leaves the page under a finger takes no tap, so a new table waits for that finger.

const LONGEST_MS = 2000;
// On a touch screen the click comes a moment after the finger has left.
const CLICK_MS = 80;

/** Until when each pointer is waited for. @type {Map<number, number>} */
const pressing = new Map();

/** @param {PointerEvent} event */
function down({ target, pointerId }) {
  const control = target.closest?.(".table :is([data-move], button, summary, a)");
  if (control && !control.closest("[data-keep], [data-at-once]"))
    pressing.set(pointerId, Date.now() + LONGEST_MS);
}

/** @param {PointerEvent} event */
function up({ pointerId }) {
  if (pressing.has(pointerId)) pressing.set(pointerId, Date.now() + CLICK_MS);
}

window.addEventListener("pointerdown", down, true);
window.addEventListener("pointerup", up, true);
window.addEventListener("pointercancel", up, true);
window.addEventListener("click", () => pressing.size === 1 && pressing.clear(), true);

export async function fingersLifted() {
  for (const giveUp = Date.now() + LONGEST_MS; Date.now() < giveUp; ) {
    for (const [id, until] of pressing) if (until < Date.now()) pressing.delete(id);
    if (pressing.size === 0) return;
    await new Promise((wake) => setTimeout(wake, 15));
  }
}
