// Whether this device is muted, by itself or with its room, and how loud it is.
// A change is announced as `mute-changed` on the document.
import { keep, recall } from "../kept.js";

let muted = recall("muted") === "yes";
let room = { isMuted: false, volume: 1 };

export const isMuted = () => muted || room.isMuted;

/** From 0 to 1. */
export const volume = () => room.volume;

/** @type {(isMuted: boolean, volume: number) => void} */
export function setRoomSound(isMuted, volume) {
  room = { isMuted: isMuted || volume === 0, volume };
  document.dispatchEvent(new Event("mute-changed"));
}

/** @param {boolean} value */
export function setMuted(value) {
  muted = value;
  keep("muted", value ? "yes" : null);
  document.dispatchEvent(new Event("mute-changed"));
}
