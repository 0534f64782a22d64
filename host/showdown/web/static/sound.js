// Sounds, made on the spot. A browser allows none before the first tap.

import { recall } from "./kept.js";

/** Each is a wave, the length of a note in seconds, and the notes in hertz. */
const TUNES = /** @satisfies {Record<string, [OscillatorType, number, number[]]>} */ ({
  play: ["triangle", 0.05, [330, 440]],
  draw: ["triangle", 0.05, [294, 247]],
  turn: ["sine", 0.11, [659, 880]],
  uno: ["square", 0.09, [523, 784, 1047]],
  hit: ["sawtooth", 0.12, [247, 196, 147]],
  no: ["square", 0.07, [147, 139]],
  tick: ["sine", 0.06, [440]],
  go: ["square", 0.2, [880]],
  win: ["triangle", 0.12, [523, 659, 784, 1047, 784, 1047, 1319]],
});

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

/**
 * @param {keyof typeof TUNES} name
 * @param {number} [delay] in seconds
 */
export function play(name, delay = 0) {
  if (audio?.state !== "running" || recall("muted") === "yes" || document.hidden) return;
  const [wave, length, notes] = TUNES[name];
  let start = audio.currentTime + delay;
  for (const frequency of notes) {
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(wave === "sine" || wave === "triangle" ? 0.22 : 0.06, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length * 2);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length * 2);
    start += length;
  }
}

/**
 * Many phones cannot, so nothing may rely on it.
 * @param {number} ms
 */
export function buzz(ms) {
  if (audio && recall("muted") !== "yes") navigator.vibrate?.(ms);
}
