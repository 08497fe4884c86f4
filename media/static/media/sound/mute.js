// Whether this device is muted. A change is announced as `mute-changed` on the document.
import { keep, recall } from "../kept.js";

let muted = recall("muted") === "yes";

export const isMuted = () => muted;

/** @param {boolean} value */
export function setMuted(value) {
  muted = value;
  keep("muted", value ? "yes" : null);
  document.dispatchEvent(new Event("mute-changed"));
}
