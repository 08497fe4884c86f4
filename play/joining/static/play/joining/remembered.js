// The tokens that this browser has played with lately, by which a link leads back to its seat.
import { keep, recall } from "../../media/kept.js";

const MOST = 12;

export const knownTokens = () => recall("tokens") ?? "";

/** @param {string} token */
export function rememberToken(token) {
  const all = new Set([token, ...knownTokens().split(" ").filter(Boolean)]);
  keep("tokens", [...all].slice(0, MOST).join(" "));
}
