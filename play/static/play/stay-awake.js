// Keeps the screen on during a game. Browsers allow it on HTTPS and localhost only.

// A tablet that was left on a shelf may go to sleep after this long.
const PATIENCE_MS = 15 * 60_000;

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let timer = 0;

async function stayAwake() {
  if (document.hidden || !navigator.wakeLock) return;
  clearTimeout(timer);
  timer = setTimeout(async () => (await lock)?.release(), PATIENCE_MS);
  const held = await lock;
  if (!held || held.released) lock = navigator.wakeLock.request("screen").catch(() => null);
}

// The browser lets go whenever the page is hidden, and Safari grants it only after a tap.
for (const sign of ["visibilitychange", "click", "table-changed"]) {
  document.addEventListener(sign, stayAwake);
}
stayAwake();
