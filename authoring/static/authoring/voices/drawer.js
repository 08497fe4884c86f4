// Keeps takes in the browser until the server has them, so that they outlast a closed tab.

/** @typedef {import("./recording-post.js").Take} Take */

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @param {IDBRequest} request @returns {Promise<any>} */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * A browser may forbid storage. Then this gives undefined, and the page warns before it is closed.
 * @param {(takes: IDBObjectStore) => IDBRequest} use
 */
async function withTakes(use) {
  try {
    if (!opened) {
      const request = indexedDB.open("pouchtown-takes");
      request.onupgradeneeded = () => request.result.createObjectStore("takes", { keyPath: "key" });
      opened = settled(request);
    }
    const transaction = (await opened).transaction("takes", "readwrite");
    return await settled(use(transaction.objectStore("takes")));
  } catch {
    return undefined;
  }
}

/** @param {Take} take */
export const putAway = (take) => withTakes((takes) => takes.put(take));

/** @param {Take} take */
export const takeOut = (take) => withTakes((takes) => takes.delete(take.key));

/** @param {string} pack @returns {Promise<Take[]>} oldest first, as their keys begin with the time */
export async function leftOver(pack) {
  const all = (await withTakes((takes) => takes.getAll())) ?? [];
  return all.filter((/** @type {Take} */ take) => take.pack === pack);
}
