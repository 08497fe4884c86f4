// <print-report>: its button prints how the game went. report.css lays out the sheet.

class PrintReport extends HTMLElement {
  constructor() {
    super();
    this.addEventListener("click", () => print());
    // Only the device knows which day it is where the child sits.
    window.addEventListener("beforeprint", fillInTheDate);
  }
}

function fillInTheDate() {
  const time = /** @type {HTMLTimeElement | null} */ (document.querySelector(".report time"));
  const language = document.querySelector("radio-voice")?.getAttribute("lang") ?? undefined;
  const date = new Date(Number(time?.dataset.at) * 1000);
  time?.replaceChildren(date.toLocaleDateString(language, { dateStyle: "long" }));
}

customElements.define("print-report", PrintReport);
