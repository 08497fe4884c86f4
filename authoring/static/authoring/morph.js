// Makes the page match an answer while keeping its elements, and so its focus, caret and scroll.
// It changes attributes and nodes only. What a control holds is left to fields.js.

/** These belong to the browser or to our scripts, so an answer never takes them away. */
const OURS = new Set(["open", "style", "data-marked"]);

let morphing = false;

/** A browser tells of a blur or a change when the focused field is removed. She made neither. */
export const isMorphing = () => morphing;

/**
 * @param {Element} old
 * @param {Element} fresh
 */
export function morph(old, fresh) {
  const focused = document.activeElement;
  morphing = true;
  morphElement(old, fresh);
  morphing = false;
  if (!focused || focused.isConnected) return;
  // The control may live on under another parent.
  const named = [...old.querySelectorAll("[id], [data-place], [data-do]")];
  const heir = named.find((control) => keyOf(control) === keyOf(focused));
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * What tells an element from its siblings. Those with no key are paired in order.
 * @param {Node} node
 */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const data = /** @type {HTMLElement} */ (node).dataset;
  const option =
    node.matches("[type=radio], [type=checkbox], option") && node.getAttribute("value");
  const names = [node.getAttribute("id"), data.key, data.place, data.do, data.with, option];
  return [node.nodeName, ...names].join(" ");
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function morphElement(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !OURS.has(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (!fresh.hasAttribute("data-keep")) morphChildren(old, fresh);
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function morphChildren(old, fresh) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of old.childNodes) {
    const key = keyOf(node);
    if (!spare.get(key)?.push(node)) spare.set(key, [node]);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const twin = spare.get(keyOf(node))?.shift();
    if (twin instanceof Element) morphElement(twin, /** @type {Element} */ (node));
    else if (twin && twin.nodeValue !== node.nodeValue) twin.nodeValue = node.nodeValue;
    return twin ?? node;
  });
  for (const node of [...spare.values()].flat()) node.remove();

  // Moving an element takes its focus away, so the others are moved round the one that has it.
  let next = old.firstChild;
  for (const node of wanted) {
    if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
    else old.insertBefore(node, next);
  }
}
