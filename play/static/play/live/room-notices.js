// <room-notices>: shows the teacher's pause and who is having a break, and sets the room's volume.
import { setRoomSound } from "../../media/sound/mute.js";

class RoomNotices extends HTMLElement {
  async connectedCallback() {
    await customElements.whenDefined("game-table");
    document.addEventListener("standing-changed", () => this.#show());
    // No key ends the teacher's pause.
    this.querySelector("dialog").addEventListener("close", () => this.#show());
    this.#show();
  }

  #show() {
    const { held, muted, volume, resting = "" } = document.querySelector("game-table").dataset;
    setRoomSound(muted !== undefined, Number(volume) / 100);
    const dialog = this.querySelector("dialog");
    if (held === undefined) dialog.close();
    else if (!dialog.open) dialog.showModal();
    const pets = [...this.querySelector("template").content.children];
    const shown = pets.filter((pet) => resting.split(" ").includes(pet.dataset.pet));
    this.querySelector(".resting").replaceChildren(...shown.map((pet) => pet.cloneNode(true)));
  }
}

customElements.define("room-notices", RoomNotices);
