// Sounds, made on the spot so that there are no files to fetch.

import { preferences } from "./preferences.js";

/** Each note is a start in seconds, a pitch that slides from one frequency to another, and a length. */
const SOUNDS = {
  select: { wave: "sine", volume: 0.05, notes: [[0, 620, 700, 0.05]] },
  place: { wave: "triangle", volume: 0.14, notes: [[0, 260, 110, 0.08]] },
  flip: { wave: "triangle", volume: 0.07, notes: [0, 0.05, 0.1].map((at) => [at, 420, 760, 0.05]) },
  nudge: { wave: "sine", volume: 0.16, notes: [660, 880].map((pitch, i) => [i * 0.17, pitch, pitch, 0.3]) },
  win: { wave: "triangle", volume: 0.12, notes: [392, 494, 587, 784].map((p, i) => [i * 0.12, p, p, 0.35]) },
};

const FANFARE = [523, 659, 784, 1047, 1319];

/** @type {AudioContext | null} */
let audio = null;

// Browsers allow sound only after a tap or a key.
for (const event of ["click", "keydown"]) {
  const allow = () => {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  addEventListener(event, allow, { capture: true });
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (name === "nudge" && audio) navigator.vibrate?.([90, 60, 90]);
  play(SOUNDS[name]);
}

/**
 * A bellow that is deeper and longer for more, or for good news a run of notes that climbs higher.
 * @param {import("./protocol.js").Haul} haul
 * @param {boolean} own Only your own makes the phone vibrate.
 * @param {number} seconds In which it must be over.
 */
export function soundHaul({ weight, good }, own, seconds) {
  const [length, beats] = [Math.min(0.3 + weight * 0.8, seconds), 1 + Math.floor(weight * 3)];
  const pulse = Math.round((length * 1000) / (2 * beats + 2));
  if (own && audio && !preferences.muted) navigator.vibrate?.(Array(2 * beats - 1).fill(pulse));
  const climb = FANFARE.slice(0, beats + 1).map((pitch, i) => [(i * length) / 8, pitch, pitch, length / 2]);
  const bellow = [1, 1.5, 0.5]
    .slice(0, beats)
    .map((k) => [0, k * (190 - 60 * weight), k * (130 - 60 * weight), length]);
  play({ wave: good ? "triangle" : "sawtooth", volume: 0.06 + weight * 0.06, notes: good ? climb : bellow });
}

/** @param {{ wave: string, volume: number, notes: number[][] }} tune */
function play({ wave, volume, notes }) {
  if (preferences.muted || audio?.state !== "running") return;
  for (const [after, from, to, length] of notes) {
    const [start, end] = [audio.currentTime + after, audio.currentTime + after + length];
    const tone = new OscillatorNode(audio, { type: /** @type {OscillatorType} */ (wave) });
    const loudness = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + length / 6);
    loudness.gain.exponentialRampToValueAtTime(0.001, end);
    tone
      .connect(new BiquadFilterNode(audio, { frequency: 1100 }))
      .connect(loudness)
      .connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
