// Sounds are synthesised, so there is nothing to download.

import { preferences } from "./dom.js";

/** Each note is a pitch in hertz, a start and a length in seconds, and a volume. */
const SOUNDS = {
  drop: [
    [190, 0, 0.09, 0.5],
    [760, 0, 0.03, 0.15],
    [210, 0.13, 0.06, 0.15],
  ],
  start: [
    [523, 0, 0.18, 0.25],
    [784, 0.12, 0.35, 0.25],
  ],
  notice: [[660, 0, 0.2, 0.2]],
  hurry: [[990, 0, 0.07, 0.15]],
  win: [
    [523, 0.35, 0.2, 0.22],
    [659, 0.46, 0.2, 0.22],
    [784, 0.57, 0.2, 0.22],
    [1047, 0.68, 0.5, 0.22],
  ],
  loss: [
    [392, 0.35, 0.25, 0.22],
    [311, 0.55, 0.5, 0.22],
  ],
  draw: [
    [440, 0.35, 0.2, 0.22],
    [440, 0.55, 0.4, 0.22],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers let a page make sound only after a touch or a key.
function wake() {
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}
for (const gesture of ["touchend", "click", "keydown"])
  addEventListener(gesture, wake, { capture: true });
// fallback: the page is silent until it is touched
if (navigator.userActivation?.hasBeenActive) wake();

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (audio?.state !== "running" || preferences.get("muted") === "true") return;
  for (const [frequency, delay, length, volume] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + 0.004);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
    note.connect(envelope).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}
