// The server writes tunes.js from `showdown.sound.tunes`, so phones and the laptop sound alike.

/** By cue: each note's hertz, its start and length in seconds, and its loudness. */
export const TUNES: Record<string, [number, number, number, number][]>;
