// <sending-list>: a tile for each file that is being sent, until the server has one for it.

import { forget, isOnItsWay, parcelNews, parcels, resume, send } from "./parcels.js";
import { makeThumbnail, paintThumbnails } from "./thumbnails.js";

/** @typedef {import("./parcels.js").Parcel} Parcel */

export class SendingList extends HTMLElement {
  /** @type {Map<Parcel, HTMLElement>} */
  #tiles = new Map();
  #show = () => this.#showTiles();

  get #url() {
    return this.dataset.url ?? "";
  }

  async connectedCallback() {
    parcelNews.addEventListener("change", this.#show);
    this.#show();
    this.#picture(await resume(this.#url));
  }

  disconnectedCallback() {
    parcelNews.removeEventListener("change", this.#show);
  }

  /** @param {Iterable<File>} files */
  send(files) {
    this.#picture([...files].map((file) => send(file, this.#url, Number(this.dataset.limit))));
  }

  /** @param {Parcel[]} fresh */
  #picture(fresh) {
    for (const { key, file } of fresh.filter(isOnItsWay)) makeThumbnail(key, file);
    paintThumbnails(this);
  }

  /** Gives way to the server's tiles. @param {Element} root */
  handOver(root) {
    for (const parcel of parcels) {
      const theirs = root.querySelector(`[data-key][data-upload="${parcel.key}"]`);
      if (theirs) forget(parcel);
    }
    paintThumbnails(root);
  }

  #showTiles() {
    for (const [parcel, tile] of this.#tiles) {
      if (!parcels.has(parcel) && this.#tiles.delete(parcel)) tile.remove();
    }
    for (const parcel of parcels) {
      const tile = this.#tiles.get(parcel) ?? this.#addTile(parcel);
      const hasFailed = !isOnItsWay(parcel) && parcel.state !== "sent";
      tile.dataset.state = hasFailed ? "refused" : parcel.state;
      const words = /** @type {HTMLElement} */ (tile.querySelector("p"));
      if (hasFailed) words.setAttribute("role", "alert");
      const sentence = parcel.refusal ?? this.dataset[parcel.state] ?? "";
      if (words.textContent !== sentence) words.textContent = sentence;
      tile.querySelector("progress")?.setAttribute("value", String(parcel.share));
    }
  }

  /** @param {Parcel} parcel */
  #addTile(parcel) {
    const model = this.querySelector("template")?.content.firstElementChild;
    const tile = /** @type {HTMLElement} */ (model?.cloneNode(true));
    tile.dataset.upload = parcel.key;
    tile.querySelector(".tile-file")?.append(parcel.file.name);
    tile.querySelector("button")?.addEventListener("click", () => forget(parcel));
    this.querySelector("ul")?.append(tile);
    this.#tiles.set(parcel, tile);
    paintThumbnails(tile);
    return tile;
  }
}

customElements.define("sending-list", SendingList);
