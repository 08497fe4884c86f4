// The ways that files come to a page: a chooser or the camera, a drop anywhere, and a paste.

/**
 * A button with `data-choose` opens the file input of that id.
 * @param {HTMLElement} element
 * @param {(files: File[]) => void} take
 * @param {AbortSignal} [signal]
 */
export function listenForFiles(element, take, signal) {
  /** @type {(target: EventTarget, name: string, act: (event: any) => void) => void} */
  const on = (target, name, act) => target.addEventListener(name, act, { signal });
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  const showDrop = (/** @type {boolean} */ is) => document.body.classList.toggle("dropping", is);

  on(element, "click", ({ target }) => {
    document.getElementById(target.closest("[data-choose]")?.dataset.choose)?.click();
  });
  on(element, "change", ({ target }) => {
    if (target.type !== "file" || !target.files.length) return;
    take([...target.files]);
    target.value = ""; // Or choosing the same file again would be no change.
  });
  on(document, "dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showDrop(true);
  });
  on(document, "dragleave", (event) => event.relatedTarget || showDrop(false));
  on(document, "drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showDrop(false);
    take([...event.dataTransfer.files]);
  });
  on(document, "paste", (event) => {
    const { files, types } = event.clipboardData;
    // Words copied from a document come with a picture of themselves.
    const isTyping = event.target.matches?.("input, textarea") && types.includes("text/rtf");
    if (!files.length || isTyping) return;
    event.preventDefault();
    take([...files]);
  });
}
