// Small copies of the files that she chose, for tiles that have no picture from the server yet.

const SIDE = 144;

/** @type {Map<string, Promise<HTMLCanvasElement | null>>} */
const made = new Map();
/** One at a time: twenty photos decoded at once would fill a phone's memory. */
let queue = Promise.resolve(/** @type {HTMLCanvasElement | null} */ (null));

/** @param {string} key @param {File} file */
export function makeThumbnail(key, file) {
  queue = queue.then(() => shrink(file)).catch(() => null);
  made.set(key, queue);
}

/** Paints the canvas of each tile that names its upload. @param {Element} root */
export function paintThumbnails(root) {
  for (const canvas of root.querySelectorAll("canvas")) {
    const key = canvas.closest("[data-upload]")?.getAttribute("data-upload") ?? "";
    made.get(key)?.then((small) => small && canvas.getContext("2d")?.drawImage(small, 0, 0));
  }
}

/** @param {File} file */
async function shrink(file) {
  const picture = await createImageBitmap(file, { resizeWidth: 2 * SIDE, resizeQuality: "medium" });
  const small = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const side = Math.min(picture.width, picture.height);
  const [left, top] = [(picture.width - side) / 2, (picture.height - side) / 2];
  small.getContext("2d")?.drawImage(picture, left, top, side, side, 0, 0, SIDE, SIDE);
  picture.close();
  return small;
}
