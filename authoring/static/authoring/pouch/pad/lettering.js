// Measures letters in the page's own font, so that their preview lies where the server puts them.

const SIZE = 100;

const canvas = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** The box of their ink, at a font size of 100. @param {string} letters @returns {import("./plane.js").Box} */
export function inkOf(letters) {
  canvas.font = `700 ${SIZE}px Lexend`;
  canvas.fontKerning = "none";
  const ink = canvas.measureText(letters);
  return {
    left: -ink.actualBoundingBoxLeft,
    top: -ink.actualBoundingBoxAscent,
    width: ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight || SIZE,
    height: ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent || SIZE,
  };
}
