// One request to the room.

const PATIENCE_MS = 8000;

/**
 * @typedef {{room: string, revision: number, seats: string} & Record<string, unknown>} Standing
 * @typedef {{status: number, html?: string, standing?: Standing, revision?: number,
 *   isLate?: boolean, notice?: string}} Answer
 */

/**
 * @param {string} url
 * @param {Record<string, string>} values
 * @returns {Promise<Answer>} with the status 0 if none came
 */
export async function ask(url, values) {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), PATIENCE_MS);
  try {
    const body = new URLSearchParams(values);
    const response = await fetch(url, { method: "POST", body, signal: waiting.signal });
    const [html, standing] = [await response.text(), response.headers.get("Room-Standing")];
    const notice = decodeURIComponent(response.headers.get("Room-Notice") ?? "");
    if (standing) return { status: response.status, html, notice, standing: JSON.parse(standing) };
    const revision = response.headers.get("Room-Revision");
    if (revision) return { status: response.status, revision: Number(revision) };
    // A network's sign-in page answers everything.
    return { status: response.status === 200 ? 0 : response.status };
  } catch {
    return { status: 0, isLate: waiting.signal.aborted };
  } finally {
    clearTimeout(timer);
  }
}

/** No answer at all, or that of a proxy whose server is starting again. */
export const isAway = (/** @type {number} */ status) => [0, 502, 503, 504].includes(status);
