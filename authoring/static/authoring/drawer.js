// Keeps files in the browser until the server has them, so that they outlast a closed tab.

/** @param {IDBRequest} request @returns {Promise<any>} */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @template {{key: string}} Thing */
export class Drawer {
  #name;
  /** @type {Promise<IDBDatabase> | undefined} */
  #opened;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** @param {Thing} thing */
  putAway(thing) {
    return this.#use((things) => things.put(thing));
  }

  /** @param {{key: string}} thing */
  takeOut(thing) {
    return this.#use((things) => things.delete(thing.key));
  }

  /** @returns {Promise<Thing[]>} in the order of their keys */
  async leftOver() {
    return (await this.#use((things) => things.getAll())) ?? [];
  }

  /**
   * A browser may forbid storage. Then this gives undefined, and the page warns before it is closed.
   * @param {(things: IDBObjectStore) => IDBRequest} ask
   */
  async #use(ask) {
    const name = this.#name;
    try {
      if (!this.#opened) {
        const request = indexedDB.open(`pouchtown-${name}`);
        request.onupgradeneeded = () => request.result.createObjectStore(name, { keyPath: "key" });
        this.#opened = settled(request);
      }
      const transaction = (await this.#opened).transaction(name, "readwrite");
      return await settled(ask(transaction.objectStore(name)));
    } catch {
      return undefined;
    }
  }
}
