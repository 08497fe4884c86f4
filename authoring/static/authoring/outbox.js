// The edits that the server has not confirmed, in order. They outlast a reload and a closed tab.

/**
 * @typedef {object} Job
 * @property {string} token Lets the server count an edit once, however often it is sent.
 * @property {number} at When it was made.
 * @property {Record<string, string | string[]>} fields
 * @property {boolean} [sealed] It may have reached the server, so it can't be changed any more.
 */

/** She has kept the other side. The job is sent only so that Undo can bring hers back. */
export const isSetAside = (/** @type {Job} */ job) => job.fields.keep === "theirs";

export class Outbox {
  /** @type {Job[]} */
  jobs = [];
  /** False if the browser refused to keep something. */
  isSafe = true;
  #tab = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  #count = 0;
  #prefix;
  #fleeting;

  /**
   * @param {string} pack
   * @param {string} editor Whoever signs in next on this computer has an outbox of her own.
   * @param {string[]} fleeting The operations that are not kept beyond this page.
   */
  constructor(pack, editor, fleeting = []) {
    this.#prefix = `pouchtown:unsent:${pack}:${editor}:`;
    this.#fleeting = fleeting;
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
   * @param {{place: string, old: string, new: string, label: string, typing: string, seen: string}} edit
   */
  set(edit) {
    const last = this.jobs.at(-1);
    if (edit.typing && last?.fields.place === edit.place && !last.sealed && !isSetAside(last)) {
      this.remove(last);
      this.add({ ...last.fields, new: edit.new }, last.at);
    } else this.add({ do: "set", ...edit });
  }

  /** @param {Job} job @param {Job["fields"]} fields */
  amend(job, fields) {
    Object.assign(job.fields, fields);
    if (this.#fleeting.includes(String(job.fields.do))) return;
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

  /**
   * Ends a clash over the first job, and over what she has typed in its field since.
   * @param {Job["fields"] | null} way What to send it again with. With null it is given up.
   */
  settle(way) {
    const [job] = this.jobs;
    const all = job.fields.do === "set" ? this.#settingsOf(job.fields.place) : [job];
    const latest = all.at(-1)?.fields.new;
    // With a new token, since another tab of hers may have sent the old one meanwhile.
    const hers = latest && { new: latest, base: job.fields.base ?? job.fields.old };
    if (way) this.add({ ...job.fields, ...hers, ...way }, job.at);
    for (const each of all) this.remove(each);
    this.jobs.sort((one, other) => one.at - other.at);
  }

  /** What she has typed, for her to copy if it can't be saved. @returns {string[]} */
  get texts() {
    const typed = this.jobs.filter(({ fields }) => fields.typing || fields.text);
    const latest = new Map(typed.map(({ fields }) => [fields.place, fields]));
    return [...latest.values()].map(({ label, text, new: value }) =>
      text ? String(text) : `${label}: ${JSON.parse(String(value)) ?? ""}`,
    );
  }

  /** @param {string} place @returns {string | undefined} */
  unsent(place) {
    return this.#settingsOf(place).at(-1)?.fields.new.toString();
  }

  /** @param {unknown} place */
  #settingsOf(place) {
    const wanted = this.jobs.filter((job) => !isSetAside(job));
    return wanted.filter(({ fields }) => fields.do === "set" && fields.place === place);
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
