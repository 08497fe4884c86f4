// Reads the map as it is drawn on the page.

/** The map and the sky are on the page twice, and this says which of them is seen. */
export const form = () => (matchMedia("(orientation: portrait)").matches ? "tall" : "wide");

/**
 * An SVG `transform` attribute, as CSS wants it in a keyframe.
 * @param {Element} element
 */
export function transformOf(element) {
  const matrix = /** @type {SVGGraphicsElement} */ (element).transform.baseVal;
  let all = new DOMMatrix();
  for (let n = 0; n < matrix.numberOfItems; n++) all = all.multiply(matrix.getItem(n).matrix);
  return all;
}
