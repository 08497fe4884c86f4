// While news is told and acted out, nothing asks for the next move, though that takes a tap as ever.
// For so long the body has the class `news-first`, and the pet whose news it is keeps the rosette.

export class NewsFirst {
  #isTold = true;
  #isActed = true;
  #timer = 0;
  #then = () => {};

  constructor() {
    // The radio takes its time over each line even when it is muted or has no voice.
    const told = () => {
      this.#isTold = true;
      this.#endIfDone();
    };
    document.addEventListener("radio-quiet", told);
    document.addEventListener("radio-line", ({ detail: { element } }) => {
      if (element.isConnected && !("news" in element.dataset)) told();
    });
  }

  /**
   * @param {Element} table
   * @param {number} acting how long the stage needs
   * @param {Element | null} who the rosette that stays meanwhile
   */
  begin(table, acting, who = null, then = () => {}) {
    this.#isTold = !table.querySelector("[data-fresh][data-news]");
    this.#isActed = false;
    this.#then = then;
    this.#timer = setTimeout(() => {
      this.#isActed = true;
      this.#endIfDone();
    }, acting);
    if (who) document.querySelector("[data-stage]")?.append(who);
    document.body.classList.add("news-first");
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#then = () => {};
    document.querySelector("[data-stage] > .who")?.remove();
    document.body.classList.remove("news-first");
  }

  #endIfDone() {
    if (!this.#isTold || !this.#isActed) return;
    const then = this.#then;
    this.cancel();
    then();
  }
}
