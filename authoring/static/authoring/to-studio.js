// What an element inside <pack-studio> may ask of it.

/**
 * Has an edit made. It waits in the outbox like any other.
 * @param {Element} from @param {object} detail The operation as `do`, and its fields.
 */
export const edit = (from, detail) =>
  from.dispatchEvent(new CustomEvent("studio:do", { bubbles: true, detail }));

/**
 * Has the page fetched after her waiting edits. She keeps her focus and her typing.
 * @param {Element} from
 */
export const refresh = (from) => from.dispatchEvent(new Event("studio:refresh", { bubbles: true }));

/** Signing in again changes the cookie, so it is read afresh. A phone's page needs none. */
export function csrfToken() {
  const start = `${document.querySelector("pack-studio")?.getAttribute("data-csrf-cookie")}=`;
  const cookie = document.cookie.split("; ").find((entry) => entry.startsWith(start)) ?? "";
  return cookie.slice(start.length);
}
