// <room-invitation>: shows the ways to join, and who has come.
//
// A tap on `[data-invite]` opens it, and so does `#invite` in the page's address.
import { playEffect } from "../../media/effects.js";
import { announce } from "../../media/voice.js";
import { rememberToken } from "./remembered.js";

class RoomInvitation extends HTMLElement {
  #refreshes = 0;

  connectedCallback() {
    rememberToken(this.dataset.token ?? "");
    document.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("[data-invite]")) this.#open();
    });
    document.addEventListener("table-changed", () => this.#dialog.open && this.#showArrivals());
    this.#dialog.addEventListener("close", () => this.#closed());
    if (location.hash === "#invite") this.#open();
  }

  get #dialog() {
    return /** @type {HTMLDialogElement} */ (this.querySelector("dialog"));
  }

  async #open() {
    this.append(this.querySelector("template").content);
    const sheets = [...this.querySelectorAll("link")].filter((link) => !link.sheet);
    const loaded = (link) =>
      new Promise((done) => Object.assign(link, { onload: done, onerror: done }));
    await Promise.all(sheets.map(loaded));
    this.#dialog.showModal();
    document.dispatchEvent(new Event("table-paused"));
    announce(this.querySelector("h2")?.textContent ?? "");
    import("../../media/copy-button.js");
    const html = await this.#fetch("");
    this.querySelector(".error").hidden = html !== null;
    if (html !== null) this.querySelector(".invitation").innerHTML = html;
  }

  /** The game goes on at once, with no pause menu to get through. */
  #closed() {
    history.replaceState(null, "", location.pathname);
    const menu = document.querySelector("pause-menu dialog[open]");
    if (menu instanceof HTMLDialogElement) menu.close();
    else document.querySelector(".table [data-repeat]")?.click();
  }

  async #showArrivals() {
    const mine = ++this.#refreshes;
    const html = await this.#fetch("?arrivals");
    const list = this.querySelector(".arrivals");
    if (html === null || !list || mine !== this.#refreshes) return;
    const before = list.querySelectorAll("li").length;
    list.innerHTML = html;
    const now = list.querySelectorAll("li");
    if (now.length <= before) return;
    now[now.length - 1].classList.add("new");
    playEffect("right");
  }

  /** @param {string} query */
  async #fetch(query) {
    try {
      const answer = await fetch(this.dataset.url + query);
      return answer.ok ? await answer.text() : null;
    } catch {
      return null;
    }
  }
}

customElements.define("room-invitation", RoomInvitation);
