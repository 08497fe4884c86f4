// Makes a viewer's page one to look at. The buttons that would edit are hidden by read-only.css.

const TEXTS = ":is([type=text], textarea)[data-place]";
const CHOICES = ":is(input, select, textarea):is([data-place], [data-do])";
const SURFACES = "drawing-pad, .map-squares, .map-handles";

/** @param {HTMLElement} page */
export function lockForAViewer(page) {
  if (page.dataset.role !== "viewer") return;
  for (const control of page.querySelectorAll(CHOICES)) {
    // A text that is only read-only can still be scrolled, selected and copied.
    control.setAttribute(control.matches(TEXTS) ? "readonly" : "disabled", "");
  }
  for (const surface of page.querySelectorAll(SURFACES)) surface.setAttribute("inert", "");
  for (const grid of page.querySelectorAll("[role=grid]"))
    grid.setAttribute("aria-readonly", "true");
}
