// Naming new cards one after another, with no click between them.

const NAME = ".tile-name";

/** Enter goes to the next name. @param {KeyboardEvent} event */
export function goToNextName(event) {
  const field = event.target;
  if (event.key !== "Enter" || event.isComposing) return;
  if (!(field instanceof HTMLInputElement && field.matches(NAME))) return;
  const fields = names();
  const next = fields[fields.indexOf(field) + 1];
  if (next) {
    next.focus();
    next.select();
  } else if (matchMedia("(pointer: coarse)").matches) field.blur(); // Puts the keyboard away.
}

/** Puts the cursor in the first empty name, unless she is in a field. Says if it is settled. */
export function offerFirstName() {
  const isBusy = document.activeElement?.matches("input, textarea, select");
  if (isBusy || matchMedia("(pointer: coarse)").matches) return true;
  const empty = names().find((field) => !field.value);
  empty?.focus();
  return Boolean(empty);
}

const names = () => [
  .../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(NAME)),
];
