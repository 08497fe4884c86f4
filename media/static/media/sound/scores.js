// What each effect plays. Notes are semitones above middle C. The tunes keep to one pentatonic
// scale, so that two at once never clash, and above 200 Hz, where a tablet's loudspeaker begins.

/** @typedef {import("./instruments.js").Instruments} Instruments */

/** @type {(notes: number[], beat: number, play: (at: number, note: number) => void) => void} */
function run(notes, beat, play) {
  for (const [index, note] of notes.entries()) play(index * beat, note);
}

/** @type {Record<string, (band: Instruments) => void>} */
export const SCORES = {
  tap: (band) => band.wood(0, 16, 0.13, 0.12),
  step(band) {
    band.knock(0, 0, 0.13);
    band.knock(0.11, 4, 0.1);
  },
  die(band) {
    const bounces = [0, 0.07, 0.16, 0.22, 0.33, 0.47];
    for (const [index, at] of bounces.entries()) band.knock(at, 14 + ((index * 5) % 7), 0.17);
    band.knock(0.62, 9, 0.24);
  },
  turn(band) {
    run([7, 9, 11, 13, 15], 0.055, (at, note) => band.knock(at, note, 0.1));
    band.wood(0.33, 0, 0.22, 0.3);
  },
  flip: (band) => band.brush(0, 0.16, 700, 2600, 0.5),
  shuffle: (band) =>
    run([0, 1, 0, 1, 0, 1], 0.13, (at, back) =>
      band.brush(at, 0.15, back ? 1300 : 500, back ? 500 : 1300, 0.55),
    ),
  key: (band) => run([31, 28, 33, 36], 0.06, (at, note) => band.bell(at, note, 0.08, 0.5)),
  toy(band) {
    band.slide(0, 16, 24, 0.13, 0.16);
    band.slide(0.16, 19, 28, 0.2, 0.16);
  },
  door(band) {
    band.knock(0, -2, 0.26);
    band.knock(0.15, -2, 0.26);
    band.bell(0.38, 16, 0.13);
    band.bell(0.66, 12, 0.13, 1.1);
  },
  magic(band) {
    run([7, 9, 12, 14, 16, 19, 21, 24, 28, 31], 0.05, (at, note) => band.bell(at, note, 0.07));
    band.brush(0, 0.8, 900, 3000, 0.08);
  },
  fairy: (band) =>
    run([36, 31, 33, 28, 31, 33, 36], 0.11, (at, note) => band.bell(at, note, 0.075, 0.8)),
  // He tiptoes and giggles: cheeky, and never frightening.
  goblin(band) {
    run([-3, 0, -3, 3], 0.14, (at, note) => band.slide(at, note, note - 1, 0.1, 0.2));
    run([15, 14, 13], 0.09, (at, note) => band.slide(0.62 + at, note, note - 4, 0.08, 0.14));
  },
  right: (band) => run([12, 16, 19, 24], 0.1, (at, note) => band.wood(at, note, 0.19, 0.6)),
  steady: (band) => band.wood(0, 12, 0.26, 0.4),
  go: (band) => run([24, 28, 31], 0.015, (at, note) => band.bell(at, note, 0.13, 0.9)),
  // It ends upward, like a question.
  oops: (band) => run([7, 4, 9], 0.17, (at, note) => band.wood(at, note, 0.15, 0.5)),
  win(band) {
    run([7, 12, 16, 19, 16, 19], 0.14, (at, note) => band.wood(at, note, 0.2, 0.5));
    run([0, 12, 16, 19, 24], 0.02, (at, note) => band.wood(0.92 + at, note, 0.1, 1.5));
    run([28, 31, 36], 0.12, (at, note) => band.bell(1.15 + at, note, 0.06, 1.2));
  },
  dusk: (band) => run([19, 16, 14, 9, 12], 0.38, (at, note) => band.bell(at, note, 0.11, 1.7)),
};
