import { oneOf, saved } from "../lib/saved";

export const sound = saved("sound", oneOf(["on", "off"], "on"));

/** Each tune's notes in hertz, and how long one rings in seconds. */
const TUNES = {
  card: { notes: [190], ring: 0.06 },
  sweep: { notes: [260, 200], ring: 0.07 },
  turn: { notes: [587, 784], ring: 0.16 },
  refused: { notes: [150, 130], ring: 0.1 },
  win: { notes: [523, 659, 784, 1047], ring: 0.3 },
  end: { notes: [440, 392, 330], ring: 0.25 },
};

/** Longer than any tune. A context that runs keeps the device's sound system awake. */
const REST_AFTER_MS = 1500;

let audio: AudioContext | undefined;
let resting: ReturnType<typeof setTimeout> | undefined;

export function playSound(name: keyof typeof TUNES): void {
  // Before the first touch a browser would hold the notes back, then play them all at once.
  if (sound.value === "off" || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  clearTimeout(resting);
  resting = setTimeout(() => void audio?.suspend(), REST_AFTER_MS);
  const { notes, ring } = TUNES[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * ring * 0.45;
    const voice = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.14, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + ring);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(start + ring);
  }
}
