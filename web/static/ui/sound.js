/** Short synthesised sounds. */
import { recall } from "../storage.js";

const A4_HZ = 440;
const HIGHEST_STEP = 12;

/**
 * Each sound's wave, the length of a note in seconds, and its notes in semitones above A4.
 * @satisfies {Record<string, [OscillatorType, number, number[]]>}
 */
const SOUNDS = {
  turn: ["sine", 0.12, [10, 15]],
  call: ["triangle", 0.09, [3]],
  line: ["triangle", 0.08, [3, 7, 10]],
  win: ["triangle", 0.13, [3, 7, 10, 15, 10, 15]],
  lose: ["triangle", 0.2, [-2, -6, -9]],
  pop: ["sine", 0.06, [0, 7]],
  land: ["triangle", 0.04, [-17]],
  nuisance: ["triangle", 0.07, [-16, -21]],
  count: ["sine", 0.12, [7]],
};

/** @type {AudioContext | undefined} */
let audio;

// A browser lets sound start only from a click or a key press.
for (const gesture of ["pointerup", "click", "keydown"]) addEventListener(gesture, wake);

function wake() {
  if (recall("muted") || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
}

/**
 * @param {keyof typeof SOUNDS} name
 * @param {number} [step] each raises the pitch by a whole tone
 */
export function playSound(name, step = 0) {
  if (audio?.state !== "running" || recall("muted")) return;
  const [type, length, notes] = SOUNDS[name];
  let at = audio.currentTime;
  for (const note of notes) {
    const detune = 100 * (note + 2 * Math.min(step, HIGHEST_STEP));
    const tone = new OscillatorNode(audio, { type, frequency: A4_HZ, detune });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.16, at).exponentialRampToValueAtTime(0.001, at + 2 * length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 2 * length);
    at += length;
  }
}
