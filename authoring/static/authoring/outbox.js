// The edits that the server has not confirmed, in order. They outlast a reload and a closed tab.

/**
 * @typedef {object} Job
 * @property {string} token Lets the server count an edit once, however often it is sent.
 * @property {number} at When it was made.
 * @property {Record<string, string | string[]>} fields
 * @property {boolean} [sealed] It may have reached the server, so it can't be changed any more.
 */

/** Asking for these is no work to lose, and they would be a surprise days later. */
const FLEETING = ["publish", "share"];

export class Outbox {
  /** @type {Job[]} */
  jobs = [];
  /** False if the browser refused to keep something. */
  isSafe = true;
  #tab = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  #count = 0;
  #prefix;

  /** @param {string} pack */
  constructor(pack) {
    this.#prefix = `pouchtown:unsent:${pack}:`;
    // One entry for each job, so that two tabs never write over each other's.
    this.#withStorage((storage) => {
      this.jobs = Object.keys(storage)
        .filter((key) => key.startsWith(this.#prefix))
        .map((key) => ({ ...JSON.parse(storage[key]), sealed: true }))
        .sort((one, other) => one.at - other.at);
    });
  }

  /** @param {Job["fields"]} fields */
  add(fields, at = Math.max(Date.now(), (this.jobs.at(-1)?.at ?? 0) + 1)) {
    this.#count += 1;
    const job = { token: `${this.#tab}-${this.#count}`, at, fields };
    this.jobs.push(job);
    this.amend(job, {});
  }

  /**
   * Adds a field's new value. Typing that has not left yet is replaced by it.
   * @param {{place: string, old: string, new: string, label: string, typing: string}} edit
   */
  set(edit) {
    const last = this.jobs.at(-1);
    if (edit.typing && last?.fields.place === edit.place && !last.sealed) {
      this.remove(last);
      this.add({ ...last.fields, new: edit.new }, last.at);
    } else this.add({ do: "set", ...edit });
  }

  /** @param {Job} job @param {Job["fields"]} fields */
  amend(job, fields) {
    Object.assign(job.fields, fields);
    if (FLEETING.includes(String(job.fields.do))) return;
    this.#withStorage((storage) => storage.setItem(this.#prefix + job.token, JSON.stringify(job)));
  }

  /** @param {Job} job */
  remove(job) {
    this.jobs = this.jobs.filter((other) => other !== job);
    this.#withStorage((storage) => storage.removeItem(this.#prefix + job.token));
  }

  /**
   * Lets later typing in the same field take the place of a job that didn't go through.
   * @param {Job} job
   */
  handOver(job) {
    const heir = this.#settingsOf(job.fields.place).find((other) => other !== job);
    if (job.fields.do !== "set" || !heir) return false;
    this.amend(heir, { old: job.fields.old });
    this.remove(job);
    return true;
  }

  /** @param {string} place @returns {string | undefined} */
  unsent(place) {
    return this.#settingsOf(place).at(-1)?.fields.new.toString();
  }

  /** @param {unknown} place */
  #settingsOf(place) {
    return this.jobs.filter(({ fields }) => fields.do === "set" && fields.place === place);
  }

  /** @param {(storage: Storage) => void} use */
  #withStorage(use) {
    try {
      use(localStorage);
    } catch {
      this.isSafe = false;
    }
  }
}
