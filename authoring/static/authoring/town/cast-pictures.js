// <cast-pictures>: uploads many pictures, and shows whom the server has matched each to.

import { ask, inWords } from "./files/asking.js";
import { fileDialog, parsed } from "./files/file-dialog.js";
import { upload } from "./files/uploading.js";

const MOST = 200;
const AT_ONCE = 3;

class CastPictures extends HTMLElement {
  #isReady = false;
  /** The name of each file that has arrived, by its ticket. @type {Map<string, string>} */
  #arrived = new Map();
  /** Her own choices of a child, by ticket. @type {Map<string, string>} */
  #chosen = new Map();
  #work = Promise.resolve();

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.querySelector(selector));
  }

  connectedCallback() {
    if (this.#isReady) return;
    this.#isReady = true;
    fileDialog(this, {
      operation: "give_pictures",
      take: (files) => {
        this.#work = this.#work.then(() => this.#send(files));
      },
      clear: () => {
        this.#arrived.clear();
        this.#chosen.clear();
        this.#part("[data-shown]").replaceChildren();
        this.#part("[role=status]").replaceChildren();
      },
    });
    this.#part("[data-shown]").addEventListener("change", ({ target }) => {
      const { dataset, value } = /** @type {HTMLSelectElement} */ (target);
      this.#chosen.delete(dataset.ticket ?? "");
      this.#chosen.set(dataset.ticket ?? "", value);
      this.#showChoices();
    });
  }

  /** @param {File[]} files */
  async #send(files) {
    this.#part("[role=status]").replaceChildren();
    if (files.length > MOST) return this.#say(this.dataset.tooMany ?? "");
    const shown = this.#part("[data-shown]");
    const bar = /** @type {HTMLProgressElement} */ (this.#part("progress"));
    Object.assign(bar, { max: files.length, value: 0, hidden: false });
    shown.ariaBusy = "true";
    const waiting = [...files];
    const sendNext = async () => {
      for (let file = waiting.shift(); file; file = waiting.shift()) {
        try {
          this.#arrived.set(await upload(this.dataset, file), file.name);
        } catch (error) {
          this.#say(`${file.name}: ${inWords(this.dataset, error)}`);
        }
        bar.value += 1;
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, sendNext));
    if (this.#arrived.size) await this.#match(shown);
    bar.hidden = true;
    shown.ariaBusy = null;
  }

  /** @param {HTMLElement} shown */
  async #match(shown) {
    const inOrder = [...this.#arrived].sort(([, one], [, other]) => one.localeCompare(other));
    const fields = inOrder.flatMap(([ticket, name]) => Object.entries({ ticket, name }));
    try {
      const fresh = await parsed(await ask(this.dataset, this.dataset.matches, fields));
      shown.replaceChildren(...fresh.childNodes);
      this.#showChoices();
    } catch (error) {
      this.#say(inWords(this.dataset, error));
    }
  }

  /** A child has one picture: the one that she chose last. */
  #showChoices() {
    const menus = [...this.querySelectorAll("select")];
    for (const menu of menus) menu.value = menu.querySelector("[selected]")?.value ?? "";
    for (const [ticket, child] of this.#chosen) {
      for (const menu of menus) {
        if (menu.dataset.ticket === ticket) menu.value = child;
        else if (menu.value === child) menu.value = "";
      }
    }
  }

  /** @param {string} words */
  #say(words) {
    const line = Object.assign(document.createElement("p"), { textContent: words });
    line.className = "notice error";
    this.#part("[role=status]").append(line);
  }
}

customElements.define("cast-pictures", CastPictures);
