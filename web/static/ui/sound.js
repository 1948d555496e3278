/** Short synthesised sounds. */
import { recall } from "../storage.js";

const A4_HZ = 440;
const HIGHEST_STEP = 12;
/** The same sound does not start twice within this, so that a crowd is no louder than one person. */
const SHORTEST_GAP_S = 0.04;

/**
 * @typedef {object} Voice
 * @property {OscillatorType} wave
 * @property {number} beat seconds from one note to the next
 * @property {number[]} notes in semitones above A4
 * @property {number} [ring] how many beats a note lasts
 * @property {number} [slide] semitones that each note bends by
 * @property {number} [volume]
 */

/** Each sound's voices, which play together. @satisfies {Record<string, Voice[]>} */
const SOUNDS = {
  join: [{ wave: "sine", beat: 0.08, notes: [3, 10], slide: 2 }],
  leave: [{ wave: "sine", beat: 0.08, notes: [5, -2], volume: 0.08 }],
  chat: [{ wave: "sine", beat: 0.05, notes: [15], volume: 0.06 }],
  react: [{ wave: "sine", beat: 0.06, notes: [5], slide: 12, volume: 0.07 }],
  refuse: [{ wave: "square", beat: 0.09, notes: [-14, -15], ring: 1, volume: 0.05 }],
  count: [{ wave: "sine", beat: 0.12, notes: [7] }],
  go: [
    { wave: "triangle", beat: 0.25, notes: [19] },
    { wave: "triangle", beat: 0.25, notes: [7] },
  ],
  tick: [{ wave: "square", beat: 0.015, notes: [22], volume: 0.04 }],
  turn: [{ wave: "sine", beat: 0.12, notes: [10, 15] }],
  roll: [{ wave: "triangle", beat: 0.05, notes: [-9, -5, -7, -2, -4, 0, 3], ring: 1, volume: 0.1 }],
  call: [
    { wave: "triangle", beat: 0.09, notes: [3], ring: 3 },
    { wave: "sine", beat: 0.09, notes: [15], volume: 0.06 },
  ],
  mark: [{ wave: "sine", beat: 0.05, notes: [-2], slide: 9 }],
  line: [{ wave: "triangle", beat: 0.08, notes: [3, 7, 10] }],
  near: [{ wave: "triangle", beat: 0.09, notes: [10, 11, 10, 11, 14] }],
  move: [{ wave: "triangle", beat: 0.015, notes: [3], volume: 0.05 }],
  rotate: [{ wave: "triangle", beat: 0.025, notes: [8], slide: 4, volume: 0.06 }],
  land: [{ wave: "triangle", beat: 0.04, notes: [-17], slide: -5 }],
  pop: [
    { wave: "sine", beat: 0.06, notes: [0, 7], slide: 3 },
    { wave: "triangle", beat: 0.06, notes: [-12, -5], volume: 0.08 },
  ],
  attack: [{ wave: "sawtooth", beat: 0.14, notes: [-5], slide: 24, volume: 0.05 }],
  offset: [{ wave: "square", beat: 0.05, notes: [19, 12], volume: 0.05 }],
  nuisance: [{ wave: "triangle", beat: 0.07, notes: [-16, -21], slide: -7, volume: 0.24 }],
  danger: [{ wave: "square", beat: 0.14, notes: [6, 0, 6, 0], ring: 1, volume: 0.04 }],
  clear: [{ wave: "sine", beat: 0.055, notes: [3, 7, 10, 15, 19, 22, 27], ring: 5, volume: 0.1 }],
  win: [
    { wave: "triangle", beat: 0.13, notes: [3, 7, 10, 15, 10, 15, 19], ring: 3 },
    { wave: "sine", beat: 0.39, notes: [-9, -14, -9] },
  ],
  lose: [{ wave: "triangle", beat: 0.2, notes: [-2, -6, -9], slide: -1 }],
};

/** @typedef {keyof typeof SOUNDS} SoundName */

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<SoundName, number>} */
const lastStarted = new Map();

// A browser lets sound start only from a click or a key press.
for (const gesture of ["pointerup", "click", "keydown"]) addEventListener(gesture, wake);

function wake() {
  if (recall("muted") || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
}

/**
 * @param {AudioContext} context
 * @param {Voice} voice
 * @param {number} raised semitones
 */
function playVoice(context, { wave, beat, notes, ring = 2, slide = 0, volume = 0.16 }, raised) {
  notes.forEach((note, index) => {
    const start = context.currentTime + index * beat;
    const end = start + ring * beat;
    const detune = 100 * (note + raised);
    const tone = new OscillatorNode(context, { type: wave, frequency: A4_HZ, detune });
    tone.detune.setValueAtTime(detune, start).linearRampToValueAtTime(detune + 100 * slide, end);
    const envelope = new GainNode(context);
    envelope.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  });
}

/**
 * @param {SoundName} name
 * @param {number} [step] each raises the pitch by a whole tone
 */
export function playSound(name, step = 0) {
  if (audio?.state !== "running" || recall("muted")) return;
  if (audio.currentTime - (lastStarted.get(name) ?? -1) < SHORTEST_GAP_S) return;
  lastStarted.set(name, audio.currentTime);
  for (const voice of SOUNDS[name]) playVoice(audio, voice, 2 * Math.min(step, HIGHEST_STEP));
}
