// Whether the focus may be put on something.

/** @param {Element} element */
export function isInSight(element) {
  if (element.closest("details:not([open]) > :not(summary)")) return false;
  const { width, height } = element.getBoundingClientRect();
  return width > 1 && height > 1 && getComputedStyle(element).visibility === "visible";
}
