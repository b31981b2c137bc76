/** The instruments and the drum kit that songs are written for. */

import type { Tone } from './synth.ts';

/** A tone that lacks only its note. */
export type Instrument = Omit<Tone, 'pitch' | 'seconds'>;

export const INSTRUMENTS = {
  flute: { wave: 'square', volume: 0.12, sustain: 0.55, vibrato: 16, attack: 0.012 },
  horn: { wave: 'pulse', volume: 0.17, sustain: 0.55, vibrato: 20 },
  brass: { wave: 'saw', volume: 0.2, sustain: 0.6, vibrato: 30 },
  bell: { wave: 'round', volume: 0.23, sustain: 0.15 },
  harp: { wave: 'reed', volume: 0.17, sustain: 0.3 },
  organ: { wave: 'square', volume: 0.075, sustain: 0.4 },
  strings: { wave: 'saw', volume: 0.07, sustain: 0.7, attack: 0.12 },
  chime: { wave: 'round', volume: 0.15, sustain: 0.15 },
  bass: { wave: 'round', volume: 0.2, sustain: 0.5 },
} as const satisfies Record<string, Instrument>;

/** By the letter that a drum line uses: kick, snare, hat, open hat, tom and shaker. */
export const DRUMS: Readonly<Record<string, readonly Tone[]>> = {
  k: [{ wave: 'round', pitch: 55, slide: -26, seconds: 0.11, volume: 0.36, sustain: 0.15 }],
  s: [
    { wave: 'noise', pitch: 80, seconds: 0.13, volume: 0.15 },
    { wave: 'round', pitch: 57, slide: -7, seconds: 0.06, volume: 0.14 },
  ],
  h: [{ wave: 'noise', pitch: 101, seconds: 0.035, volume: 0.05 }],
  o: [{ wave: 'noise', pitch: 99, seconds: 0.16, volume: 0.05 }],
  t: [{ wave: 'round', pitch: 60, slide: -12, seconds: 0.13, volume: 0.24 }],
  x: [{ wave: 'noise', pitch: 94, seconds: 0.06, volume: 0.14, attack: 0.012 }],
};
