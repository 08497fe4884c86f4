// Draws the cloth as it would look if it were pressed down all round the figure.

/** The big pouch's picture, in its own units. */
export const POUCH = { left: -260, top: -236, width: 520, height: 460 };

// The part of big-pouch.svg that can be pressed: its body, below the bow.
const BODY =
  "M0-112Q-70-108-100-138C-195-112-250-45-248 70C-246 190-130 204 0 204S246 190 248 70" +
  "C250-45 195-112 100-138Q70-108 0-112Z";

// From the numbers of games/pouch/cloth.py to the middle of that body.
const SENT_CENTRE = 5000;
const SENT_SCALE = 0.05;
const BODY_CENTRE_Y = 42;

/** @typedef {{x: number, y: number}} Point */

/**
 * @param {string} text rings, parted by ";", of numbers parted by spaces
 * @returns {Point[][]}
 */
export function readRings(text) {
  return text.split(";").map((ring) => {
    const numbers = ring.split(" ").map((word) => (Number(word) - SENT_CENTRE) * SENT_SCALE);
    return Array.from({ length: numbers.length / 2 }, (_, at) => ({
      x: numbers[2 * at],
      y: numbers[2 * at + 1] + BODY_CENTRE_Y,
    }));
  });
}

/** @param {Point[][]} rings */
export function pathOf(rings) {
  const path = new Path2D();
  for (const ring of rings) {
    path.moveTo(ring[0].x, ring[0].y);
    for (const { x, y } of ring) path.lineTo(x, y);
    path.closePath();
  }
  return path;
}

/**
 * Blur comes from shadows, because Safari's canvas has no filters.
 * @param {Path2D} figure
 * @param {number} scale canvas pixels to one unit of the pouch
 */
export function drawRelief(figure, scale) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(POUCH.width * scale);
  canvas.height = Math.ceil(POUCH.height * scale);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(scale, 0, 0, scale, -POUCH.left * scale, -POUCH.top * scale);

  /** @type {(shape: Path2D, colour: string, x: number, y: number, blur: number) => void} */
  const shade = (shape, colour, x, y, blur) => {
    // The shape itself is drawn out of sight, so that only its shadow lands.
    const away = POUCH.width * 2;
    pen.save();
    pen.translate(-away, 0);
    pen.shadowColor = colour;
    pen.shadowOffsetX = (x + away) * scale;
    pen.shadowOffsetY = y * scale;
    pen.shadowBlur = blur * scale;
    pen.fillStyle = "#000";
    pen.fill(shape, "evenodd");
    pen.restore();
  };

  const body = new Path2D(BODY);
  shade(body, "rgb(59 28 92 / 26%)", 0, 0, 14);
  pen.clip(body);
  shade(figure, "#2f1450", 8, 11, 10);
  shade(figure, "#54297d", -3, -4, 8);
  pen.fillStyle = "#ae80d6";
  pen.fill(figure, "evenodd");

  const surround = new Path2D(figure);
  surround.rect(POUCH.left, POUCH.top, POUCH.width, POUCH.height);
  pen.clip(figure, "evenodd");
  shade(surround, "#7e4ba8", -3, -4, 7);
  shade(surround, "#f6edff", 4, 5, 6);
  return canvas;
}
