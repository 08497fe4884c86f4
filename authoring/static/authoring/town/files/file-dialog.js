// What the dialogs for a table and for pictures share: opening, closing, and taking files in.

/**
 * @param {HTMLElement} host
 * @param {{operation: string, take: (files: File[]) => void, clear: () => void}} own
 *   `clear` is called once the studio has made the edit. Until then nothing is thrown away.
 * @returns {HTMLDialogElement}
 */
export function fileDialog(host, { operation, take, clear }) {
  const dialog = /** @type {HTMLDialogElement} */ (host.querySelector("dialog"));
  const input = /** @type {HTMLInputElement} */ (host.querySelector("[type=file]"));
  host.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button?.matches("[data-open]")) dialog.showModal();
    if (button?.matches("[data-close]")) dialog.close();
    if (button?.matches("[data-choose]")) input.click();
  });
  input.addEventListener("change", () => {
    if (input.files?.length) take([...input.files]);
    input.value = "";
  });
  host.addEventListener("dragover", (event) => event.preventDefault());
  host.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    if (!dialog.open) dialog.showModal();
    take([...event.dataTransfer.files]);
  });
  // The studio's own undo would change the draft behind the dialog.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("submit", (event) => {
    const studio = host.closest("pack-studio");
    if (dialog.querySelector("[aria-busy=true]") || !studio) {
      event.preventDefault();
      return event.stopPropagation();
    }
    dialog.close();
    const onAnswer = (/** @type {Event} */ answer) => {
      const { detail } = /** @type {CustomEvent} */ (answer);
      if (detail.do !== operation) return;
      studio.removeEventListener("studio:answered", onAnswer);
      if (detail.status === 200) clear();
    };
    studio.addEventListener("studio:answered", onAnswer);
  });
  return dialog;
}

/** @param {Response} response @returns {Promise<HTMLElement>} Its HTML, inside a body. */
export const parsed = async (response) =>
  new DOMParser().parseFromString(await response.text(), "text/html").body;
