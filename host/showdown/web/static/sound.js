// Sounds, made on the spot. A browser allows none before the first tap.

import { recall } from "./kept.js";
import { TUNES } from "./tunes.js";

/** @type {AudioContext | null} */
let audio = null;

addEventListener(
  "click",
  () => {
    if (typeof AudioContext === "undefined") return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {}); // it is tried again at the next tap
  },
  { capture: true },
);

/** @param {string} cue one of `showdown.live.cues.Cue` */
export function play(cue) {
  if (audio?.state !== "running" || recall("muted") === "yes" || document.hidden) return;
  for (const [frequency, after, length, loudness] of TUNES[cue]) {
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(loudness, start);
    volume.gain.exponentialRampToValueAtTime(loudness / 30, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/**
 * Many phones cannot, so nothing may rely on it.
 * @param {number} ms
 */
export function buzz(ms) {
  if (audio && recall("muted") !== "yes") navigator.vibrate?.(ms);
}
