// Tells a screen reader what a finger feels. The words are in the page's #feel-words.

const SLOPES = ["across", "falling", "upright", "rising"];

/** @param {(words: DOMStringMap) => string | undefined} choose */
function tell(choose) {
  const status = document.getElementById("feel-words");
  const text = (status && choose(status.dataset)) ?? "";
  if (status && status.textContent !== text) status.textContent = text;
}

export const tellNothing = () => tell(() => "");

/** @param {import("./edge.js").Touch} touch */
export function tellTouch({ zone, mark }) {
  const slope = SLOPES[(Math.round(mark.heading / (Math.PI / 4)) + 4) % 4];
  tell((words) => words[zone === "edge" ? slope : zone]);
}

/** @param {import("./edge.js").Edge} edge */
export function tellShape(edge) {
  const shape = edge.summary();
  /** @type {(value: number, low: number, high: number) => 0 | 1 | 2} */
  const third = (value, low, high) => (value < low ? 0 : value > high ? 2 : 1);
  tell((words) =>
    [
      [words.tall, words.even, words.wide][third(shape.proportion, 0.85, 1.18)],
      [words.curved, words.mixed, words.straight][third(shape.straightness, 0.3, 0.8)],
      words.counts?.replace(/\{(\w+)\}/g, (_, name) => String(shape[name])),
    ].join(" "),
  );
}
