// Asks the server for something that is no edit, and finds words if no answer comes.

import { csrfToken } from "../../to-studio.js";

/** Its message is a sentence for the editor. */
export class Trouble extends Error {}

/** @type {Record<number, string>} */
const TROUBLES = { 0: "offline", 401: "signedOut", 403: "signedOut", 413: "tooLarge" };

/**
 * @param {DOMStringMap} words Those of `_trouble_words.html`.
 * @param {string | undefined} url
 * @param {Iterable<[string, string | File]>} fields
 * @returns {Promise<Response>}
 */
export async function ask(words, url, fields) {
  const body = new FormData();
  for (const [name, value] of fields) body.append(name, value);
  // With HX-Request, a login that has ended is a 401 and not the sign-in page.
  const headers = { "HX-Request": "true", "X-CSRFToken": csrfToken() };
  const response = await fetch(url ?? "", { method: "POST", body, headers }).catch(() => null);
  if (response?.ok) return response;
  if (response?.status === 429) throw new Trouble((await response.text()).replace("\n", ". "));
  throw new Trouble(words[TROUBLES[response?.status ?? 0] ?? "failed"]);
}

/** @param {DOMStringMap} words @param {unknown} error */
export const inWords = (words, error) =>
  error instanceof Trouble ? error.message : (words.failed ?? "");
