// Sends a form to the server, telling how much of it has gone.

import { csrfToken } from "../../to-studio.js";

/** A connection that has dropped may say nothing for minutes. */
const LONGEST_SILENCE = 45_000;

/**
 * The status is 0 if no answer came, and `json` is null if the answer was not ours.
 * @param {string} url
 * @param {Record<string, string | File>} fields
 * @param {{progress?: (share: number) => void, signal?: AbortSignal}} [options]
 * @returns {Promise<{status: number, json: any}>}
 */
export function post(url, fields, { progress, signal } = {}) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  const request = new XMLHttpRequest();
  request.open("POST", url);
  request.responseType = "json";
  // With this, a login that has ended is a 401 and not the sign-in page.
  request.setRequestHeader("HX-Request", "true");
  request.setRequestHeader("X-CSRFToken", csrfToken());

  let timer = 0;
  const listen = () => {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(), LONGEST_SILENCE);
  };
  request.upload.addEventListener("progress", ({ loaded, total }) => {
    listen();
    if (total) progress?.(loaded / total);
  });
  if (signal) signal.onabort = () => request.abort();
  return new Promise((resolve) => {
    request.addEventListener("loadend", () => {
      clearTimeout(timer);
      resolve({ status: request.status, json: request.response });
    });
    listen();
    request.send(form);
  });
}
