// <phone-sender>: sends the photos that a phone takes, and shows how each has got on.

import "./sending-list.js";
import { morph } from "../../morph.js";
import { listenForFiles } from "./choosing.js";
import { parcelNews, parcels } from "./parcels.js";

const PAUSE = 1000;

class PhoneSender extends HTMLElement {
  #timer = 0;

  get #list() {
    return /** @type {import("./sending-list.js").SendingList} */ (
      this.querySelector("sending-list")
    );
  }

  connectedCallback() {
    listenForFiles(this, (files) => this.#list.send(files));
    parcelNews.addEventListener("sent", () => this.#look());
    this.#lookLater();
  }

  #lookLater() {
    clearTimeout(this.#timer);
    const isHandingOver = [...parcels].some((parcel) => parcel.state === "sent");
    if (isHandingOver || this.querySelector("[data-state=pending]")) {
      this.#timer = setTimeout(() => this.#look(), PAUSE);
    }
  }

  async #look() {
    const answer = await fetch(location.pathname).catch(() => null);
    if (answer?.status === 404) return location.reload();
    const text = (await answer?.text().catch(() => "")) ?? "";
    const fresh = new DOMParser().parseFromString(text, "text/html").getElementById("sent");
    if (fresh) morph(/** @type {Element} */ (this.querySelector("#sent")), fresh);
    this.#list.handOver(this);
    this.#lookLater();
  }
}

customElements.define("phone-sender", PhoneSender);
