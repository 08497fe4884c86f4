// Copies the sheets of drawings into the page. A browser builds a `<use>` of another file in a second
// pass, after each swap anew. Until its sheet is here, a drawing is shown from its file.

const shelf = Object.assign(document.createElement("div"), { hidden: true });
/** For each sheet's address, what the ids of its copies begin with. @type {Map<string, string>} */
const prefixes = new Map();

/** @param {ParentNode} fresh a table that is about to be shown */
export function drawFromThePage(fresh) {
  const outside = 'use[href*=".svg#"]';
  const drawnOnce = document.querySelectorAll(`defs ${outside}`);
  for (const use of [...fresh.querySelectorAll(outside), ...drawnOnce]) {
    const [sheet, name] = use.getAttribute("href").split("#");
    if (!prefixes.has(sheet)) copy(sheet);
    const id = prefixes.get(sheet) + name;
    if (document.getElementById(id)) use.setAttribute("href", `#${id}`);
  }
}

/** @param {string} sheet */
async function copy(sheet) {
  const prefix = `${sheet.split("/").pop().split(".")[0]}/`;
  prefixes.set(sheet, prefix);
  try {
    const text = await (await fetch(sheet)).text();
    const drawings = new DOMParser()
      .parseFromString(text, "image/svg+xml")
      .querySelector("svg:root");
    for (const drawing of drawings.children) drawing.id = prefix + drawing.id;
    shelf.append(drawings);
    document.body.append(shelf);
  } catch {
    // The next table tries again.
    prefixes.delete(sheet);
  }
}
