// Brings a place of the draft into view, and puts the cursor there.

const CONTROL = "input:not([type=hidden]), select, textarea, button, a[href], [tabindex]";

/**
 * Where nothing shows the place itself, the nearest thing that holds it will do.
 * @param {Element} page
 * @param {string} place
 * @param {{mark: boolean}} options
 */
export function reveal(page, place, { mark }) {
  clearMarks();
  const found = nearest(page, place);
  if (!found) return;
  for (
    let fold = found.closest("details");
    fold;
    fold = fold.parentElement?.closest("details") ?? null
  ) {
    fold.open = true;
  }
  const frame = found.closest("[data-spot], .field");
  const marked = frame?.matches(".field") ? frame : found;
  if (mark) marked.setAttribute("data-marked", "");
  const inner = found.querySelector("[data-place]") ?? found.querySelector(CONTROL);
  const control = found.matches(CONTROL) ? found : inner;
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  const block = mark ? "center" : "nearest";
  marked.scrollIntoView({ block: marked.clientHeight > innerHeight ? "start" : block });
}

export function clearMarks() {
  for (const marked of document.querySelectorAll("[data-marked]")) {
    marked.removeAttribute("data-marked");
  }
}

/** @param {Element} page @param {string} place @returns {Element | null} */
function nearest(page, place) {
  if (!place) return null;
  const name = CSS.escape(place);
  return (
    page.querySelector(`[data-place="${name}"]:checked`) ??
    page.querySelector(`[data-place="${name}"], [data-spot="${name}"]`) ??
    page.querySelector(`[data-place^="${name}/"], [data-spot^="${name}/"]`) ??
    nearest(page, place.split("/").slice(0, -1).join("/"))
  );
}
