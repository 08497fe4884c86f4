// Puts a new table in the place of the old one.
//
//   data-keep="KEY"      It stays in the page, never detached, if the new table has that key too.
//   data-private="SEAT"  It stands for something that only this seat may see.

import { drawFromThePage } from "./drawings.js";

/** @param {string} html */
export function parsed(html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  drawFromThePage(template.content);
  return /** @type {HTMLElement} */ (template.content.firstElementChild);
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 * @returns {Map<Node, Element>} for each new element that is kept, or holds one, its old twin
 */
export function twinsOf(old, fresh) {
  const twins = new Map();
  for (const kept of old.querySelectorAll("[data-keep]:not([data-private])")) {
    let [was, is] = [kept, fresh.querySelector(`[data-keep="${CSS.escape(kept.dataset.keep)}"]`)];
    const pairs = [];
    for (; is && was !== old && is !== fresh; [was, is] = [was.parentNode, is.parentNode]) {
      pairs.push([is, was]);
    }
    if (was === old && is === fresh) for (const pair of pairs) twins.set(...pair);
  }
  return twins;
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 * @param {Map<Node, Element>} twins
 * @returns {HTMLElement} the table as it was
 */
export function swap(old, fresh, twins) {
  if (twins.size === 0) {
    // htmx lets a piece with an id glide from where it was.
    htmx.swap(old.parentElement, fresh.outerHTML, { swapStyle: "innerHTML", settleDelay: 20 });
    return old;
  }
  const before = /** @type {HTMLElement} */ (old.cloneNode(true));
  graft(old, fresh, twins);
  return before;
}

/** @type {(old: Element, fresh: Element, twins: Map<Node, Element>) => void} */
function graft(old, fresh, twins) {
  for (const name of old.getAttributeNames()) fresh.hasAttribute(name) || old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
  const children = [...fresh.childNodes];
  const staying = children.map((child) => twins.get(child));
  for (const child of [...old.childNodes]) staying.includes(child) || child.remove();
  let next = old.firstChild;
  for (const child of children) {
    const twin = twins.get(child);
    if (!twin) old.insertBefore(child, next);
    else if (!twin.matches("[data-keep]")) graft(twin, child, twins);
    if (twin) next = twin.nextSibling;
  }
}

/** @type {WeakSet<Element>} */
const touched = new WeakSet();

document.addEventListener("click", ({ target }) => {
  const sheet = target.closest?.("summary")?.parentElement;
  if (sheet) touched.add(sheet);
});

/**
 * Sheets that a child opened stay open. If nothing is new, those that it closed stay closed.
 * @type {(old: HTMLElement, isNew: boolean) => (table: HTMLElement) => void}
 */
export function sheetsOf(old, isNew) {
  const sheets = [...old.querySelectorAll("details")].filter(
    (sheet) => !isNew || (sheet.open && touched.has(sheet)),
  );
  return (table) => {
    for (const sheet of table.querySelectorAll("details")) {
      const was = sheets.find(
        (each) => each.classList[0] === sheet.classList[0] && each.id === sheet.id,
      );
      if (!was) continue;
      sheet.open = was.open;
      if (touched.has(was)) touched.add(sheet);
    }
  };
}
