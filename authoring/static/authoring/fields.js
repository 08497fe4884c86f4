// Reads and fills the controls that are bound to a place in the draft. Values travel as JSON.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

const BOUND = ":is(input, select, textarea)[data-place]";
const CHOSEN = "select, [type=radio], [type=checkbox]";

/** @param {EventTarget | null} target @returns {target is Field} */
export const isBound = (target) => target instanceof Element && target.matches(BOUND);

/** @param {EventTarget | null} target */
export const isTyped = (target) =>
  target instanceof Element && target.matches("input, textarea") && !target.matches(CHOSEN);

/**
 * @param {Field} field
 * @param {string} before The field's value so far, which a tick adds to or takes from.
 */
export function readField(field, before) {
  const input = /** @type {HTMLInputElement} */ (field);
  if ("member" in field.dataset) {
    const others = members(before).filter((member) => member !== plain(field.value));
    return `[${input.checked ? [...others, plain(field.value)] : others}]`;
  }
  if (field.type === "checkbox") return JSON.stringify(input.checked);
  if (field.matches(CHOSEN)) return field.value;
  return JSON.stringify(isNumber(field) ? input.valueAsNumber : field.value);
}

/**
 * Shows in each control what is saved, or what is waiting to be saved.
 * @param {Element} root
 * @param {(place: string) => string | undefined} unsent
 */
export function fillFields(root, unsent) {
  for (const field of /** @type {NodeListOf<Field>} */ (root.querySelectorAll(BOUND))) {
    fill(field, plain(unsent(field.dataset.place ?? "") ?? field.dataset.saved ?? "null"));
  }
}

/**
 * Puts the menus and ticks that run operations back to what the server says.
 * @param {Element} root
 */
export function resetChoices(root) {
  for (const option of root.querySelectorAll("select[data-do] option")) {
    if (option instanceof HTMLOptionElement) option.selected = option.defaultSelected;
  }
  for (const input of root.querySelectorAll("[data-do]:is([type=radio], [type=checkbox])")) {
    if (input instanceof HTMLInputElement) input.checked = input.defaultChecked;
  }
}

/** @param {Field} field @param {string} json */
function fill(field, json) {
  const input = /** @type {HTMLInputElement} */ (field);
  if (field instanceof HTMLSelectElement) {
    const index = [...field.options].findIndex((option) => plain(option.value) === json);
    if (field.selectedIndex !== index) field.selectedIndex = index;
  } else if ("member" in field.dataset) input.checked = members(json).includes(plain(field.value));
  else if (field.type === "radio") input.checked = plain(field.value) === json;
  else if (field.type === "checkbox") input.checked = json === "true";
  else if (readField(field, json) !== json && !isHalfTyped(field)) {
    const { value: before, selectionStart: start, selectionEnd: end } = field;
    field.value = JSON.parse(json) ?? "";
    if (field === document.activeElement && start !== null && end !== null) {
      const [from, to] = [start, end].map((at) => followed(at, before, field.value));
      field.setSelectionRange(from, to);
    }
  }
}

/**
 * Where a caret is once the text has changed: by the same words as before, if they are still there.
 * @param {number} at @param {string} before @param {string} after
 */
function followed(at, before, after) {
  const rest = before.slice(at);
  return after.endsWith(rest) ? after.length - rest.length : at;
}

/**
 * On the way to 45 she types 4, which may be too small, or has nothing in the field at all.
 * @param {Field} field
 */
export const isHalfTyped = (field) =>
  isNumber(field) && field === document.activeElement && (!field.value || !field.validity.valid);

/** @param {Field} field */
const isNumber = (field) => field.type === "number" || field.type === "range";

/** The same value is always the same text, whether Python or the browser wrote it. */
const plain = (/** @type {string} */ json) => JSON.stringify(JSON.parse(json));

/** @param {string} json @returns {string[]} */
const members = (json) =>
  (JSON.parse(json) ?? []).map((/** @type {unknown} */ m) => JSON.stringify(m));
