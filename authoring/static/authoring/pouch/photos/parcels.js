// The files on their way to the server. Each goes on its own, in turn, until it has arrived.
// They are kept here, and not in an element, so that they go on while she is on another part.
// Each also waits in the browser's storage, so that it outlasts a reload or a closed tab.

import { Drawer } from "../../drawer.js";
import { post } from "./post.js";

/**
 * @typedef {object} Parcel
 * @property {string} key Lets the server count a file once, however often it is sent.
 * @property {File} file
 * @property {string} url
 * @property {"waiting" | "sending" | "offline" | "signedOut" | "sent" | Failure} state
 * @property {number} share How much of it has gone.
 * @property {string} [refusal] The server's own sentence.
 * @property {AbortController} stop
 */
/** @typedef {"tooLarge" | "unreadable" | "failed"} Failure */

const ON_ITS_WAY = ["waiting", "sending", "offline", "signedOut"];
const LONGEST_WAIT = 10_000;
/** A server that keeps failing on one file must not hold up the others for ever. */
const MOST_FAULTS = 4;
/** Nobody comes back for the photos of a deleted pack, or of a phone link that has run out. */
const LONGEST_KEPT = 30 * 24 * 3600 * 1000;

/** @type {Drawer<{key: string, file: File, url: string, at: number, place: number}>} */
const drawer = new Drawer("photos");
/** @type {Set<string>} The addresses whose left-overs this page has fetched. */
const resumed = new Set();

/** @type {Set<Parcel>} */
export const parcels = new Set();
/** Tells of a "change" to any parcel, and that one was "sent". */
export const parcelNews = new EventTarget();

let isSending = false;
let hurry = () => {};

/** @param {Parcel} parcel */
export const isOnItsWay = (parcel) => ON_ITS_WAY.includes(parcel.state);

/** @param {File} file @param {string} url @param {number} limit @returns {Parcel} */
export function send(file, url, limit) {
  const key = [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
  if (file.size > limit) return add(key, file, url, "tooLarge");
  drawer.putAway({ key, file, url, at: Date.now(), place: parcels.size });
  return add(key, file, url, "waiting");
}

/**
 * Sends what an earlier page left unsent. The address names the pack and the account, or the
 * phone's link, so nobody is given another's photos.
 * @param {string} url
 * @returns {Promise<Parcel[]>}
 */
export async function resume(url) {
  if (resumed.has(url)) return [];
  resumed.add(url);
  const all = await drawer.leftOver();
  for (const kept of all) {
    if (kept.url !== url && Date.now() - kept.at > LONGEST_KEPT) drawer.takeOut(kept);
  }
  return all
    .filter((kept) => kept.url === url)
    .sort((one, other) => one.at - other.at || one.place - other.place)
    .map(({ key, file }) => add(key, file, url, "waiting"));
}

/** @param {string} key @param {File} file @param {string} url @param {Parcel["state"]} state */
function add(key, file, url, state) {
  /** @type {Parcel} */
  const parcel = { key, file, url, state, share: 0, stop: new AbortController() };
  parcels.add(parcel);
  change(parcel, {});
  sendAll();
  return parcel;
}

/** @param {Parcel} parcel */
export function forget(parcel) {
  parcels.delete(parcel);
  parcel.stop.abort();
  drawer.takeOut(parcel);
  change(parcel, {});
}

async function sendAll() {
  if (isSending) return;
  isSending = true;
  for (const parcel of parcels) if (isOnItsWay(parcel)) await deliver(parcel);
  isSending = false;
}

/** @param {Parcel} parcel */
async function deliver(parcel) {
  const { key, file, url, stop } = parcel;
  const progress = (/** @type {number} */ share) => change(parcel, { state: "sending", share });
  for (let tries = 0, faults = 0; parcels.has(parcel); tries++) {
    // To the browser, sending a folder or a deleted file is the same as having no network.
    if (!(await canRead(file))) return change(parcel, { state: "unreadable" });
    if (!tries) progress(0);
    const { status, json } = await post(url, { key, file }, { progress, signal: stop.signal });
    if (json?.key === key) {
      change(parcel, { state: "sent", share: 1 });
      return void parcelNews.dispatchEvent(new Event("sent"));
    }
    if (status === 413) return change(parcel, { state: "tooLarge" });
    if ([400, 404, 422].includes(status) || (status === 500 && ++faults >= MOST_FAULTS)) {
      return change(parcel, { state: "failed", refusal: json?.refusal });
    }
    const trouble = [401, 403].includes(status) ? "signedOut" : "offline";
    change(parcel, { state: status === 429 ? "waiting" : trouble, share: 0 });
    if (parcels.has(parcel)) await pause(Math.min(1000 * 2 ** tries, LONGEST_WAIT));
  }
}

/** @param {File} file */
const canRead = (file) =>
  new Response(file.size ? file.slice(0, 1) : file).arrayBuffer().then(Boolean, () => false);

/** @param {number} time @returns {Promise<void>} */
const pause = (time) =>
  new Promise((resolve) => {
    hurry = resolve;
    setTimeout(resolve, time);
  });

/** @param {Parcel} parcel @param {Partial<Parcel>} news */
function change(parcel, news) {
  Object.assign(parcel, news);
  if (!isOnItsWay(parcel)) drawer.takeOut(parcel);
  parcelNews.dispatchEvent(new Event("change"));
}

addEventListener("online", () => hurry());
addEventListener("beforeunload", (event) => {
  if ([...parcels].some(isOnItsWay)) event.preventDefault();
});
