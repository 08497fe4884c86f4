// Which of the device's voices says a line, and how each character sounds.

/** @typedef {{voice: SpeechSynthesisVoice | null, pitch: number, rate: number}} Casting */

const LISTING_MS = 1500;
// Apple lists its joke voices beside the real ones, and some of them only ring or sing.
const JOKES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred|Good News|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox)$/;
const ROBOTS = /^(Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley)\b/;
/** Old or other codes for the same spoken language. @type {Record<string, string>} */
const ALIASES = { iw: "he", in: "id", no: "nb", nn: "nb", cmn: "zh", tl: "fil" };
/** @type {Record<string, string>} */
const SCRIPTS = { "zh-hans": "zh-cn", "zh-hant": "zh-tw" };

const CHILD_PITCHES = [1.25, 1.6, 1.1, 1.45, 1.7, 1.18, 1.38];
const CHILD_RATES = [0.96, 1.04, 0.88];
/** @type {Record<string, {turn: number, pitch: number, rate: number}>} */
const GROWN_UPS = {
  radio: { turn: 0, pitch: 1, rate: 0.92 },
  fairy: { turn: 0, pitch: 1.95, rate: 0.85 },
  goblin: { turn: 1, pitch: 0.4, rate: 1.1 },
};

const installed = () => window.speechSynthesis?.getVoices() ?? [];

// Most browsers list their voices a moment after the page has loaded, and some never say so.
const listed = new Promise((resolve) => {
  if (!window.speechSynthesis || installed().length > 0) return resolve(null);
  speechSynthesis.addEventListener?.("voiceschanged", resolve, { once: true });
  setTimeout(resolve, LISTING_MS);
});

/** @param {string} lang Android writes en_GB. */
function tagOf(lang) {
  const tag = lang.toLowerCase().replaceAll("_", "-");
  return SCRIPTS[tag] ?? tag;
}

/** @param {string} lang */
export function baseOf(lang) {
  const [base] = tagOf(lang).split("-");
  return ALIASES[base] ?? base;
}

/**
 * Lower is better. A voice on the device needs no internet, and the accent should be the pack's.
 * @param {SpeechSynthesisVoice} voice @param {string} lang
 */
function rank(voice, lang) {
  const [tag, base] = [tagOf(lang), baseOf(lang)];
  const accents = [tag === base ? tagOf(navigator.language) : tag, `${base}-${base}`];
  const accent = accents.indexOf(tagOf(voice.lang));
  return (ROBOTS.test(voice.name) ? 8 : 0) + (voice.localService ? 0 : 4) + ((accent + 3) % 3);
}

/**
 * The device's voices for a language, the best first.
 * @param {string} lang
 */
export async function voicesFor(lang) {
  await listed;
  return installed()
    .filter((voice) => baseOf(voice.lang) === baseOf(lang) && !JOKES.test(voice.name))
    .sort((a, b) => rank(a, lang) - rank(b, lang) || Number(b.default) - Number(a.default));
}

/**
 * Null if the device can't speak the language: another language's voice would teach it wrongly.
 * @param {{lang: string, speaker?: string, voice?: string}} words A child is its number in the cast.
 * @param {(voice: SpeechSynthesisVoice) => boolean} works
 * @returns {Promise<Casting | null>}
 */
export async function cast({ lang, speaker = "radio", voice: wanted = "" }, works) {
  const voices = (await voicesFor(lang)).filter(works);
  const child = Number.parseInt(speaker, 10);
  const { turn, pitch, rate } = Number.isNaN(child)
    ? (GROWN_UPS[speaker] ?? GROWN_UPS.radio)
    : {
        turn: child + 1,
        pitch: CHILD_PITCHES[child % CHILD_PITCHES.length],
        rate: CHILD_RATES[child % CHILD_RATES.length],
      };
  if (voices.length === 0) {
    // A browser that lists none may still have one, and that speaks the device's own language.
    const mayHaveOne = installed().length === 0 && baseOf(navigator.language) === baseOf(lang);
    return window.speechSynthesis && mayHaveOne ? { voice: null, pitch, rate } : null;
  }
  // A lesson's hints are said plainly, in the voice that the editor heard when she chose it.
  const chosen = voices.find((voice) => voice.name === wanted);
  if (chosen) return { ...GROWN_UPS.radio, voice: chosen };
  const best = voices.filter((voice) => rank(voice, lang) === rank(voices[0], lang));
  return { voice: best[turn % best.length], pitch, rate };
}
