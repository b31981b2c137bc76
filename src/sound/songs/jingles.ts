/** The short pieces that play once. */

import type { Part, Song } from '../arrangement.ts';
import { INSTRUMENTS } from '../instruments.ts';

const jingle = (tempo: number, part: Omit<Part, 'backing'>): Song => ({
  tempo,
  division: 4,
  parts: [{ ...part, backing: INSTRUMENTS.harp }],
});

/** The title's opening, carried home. */
export const ending = jingle(150, {
  chords: 'C | F | Ab Bb | C',
  lead: `
    G4  C5 E5  G5 -   E5 G5  -  | A4 C5 F5 A5 - F5 A5 - |
    Ab5 -  Eb5 C6 Bb5 -  F5  D6 | C6 -  -  -  - -  .  .`,
  singer: INSTRUMENTS.horn,
  harmony: '1 3 5 8 1 3 5 8 | 1 3 5 8 1 3 5 8 | 1 3 5 8 1 3 5 8 | 10 - - .',
  bass: '1 5 8 5 | 1 5 8 5 | 1 8 1 8 | 1 - - .',
  drums: 'k h s h k k s h | k h s h k k s h | k s s s k s t t | k o . . . . . .',
});

export const record = jingle(168, {
  chords: 'F G | C',
  lead: 'F5 A5 C6 A5 - F5 G5 B5 D6 B5 - G5 | E6 - C6 E6 - - - - - . . .',
  singer: INSTRUMENTS.flute,
  harmony: '3 5 3 5 | 8 - - .',
  bass: '1 8 1 8 | 1 - - .',
  drums: 'k . s k s s | k o . . . .',
});

export const loss = jingle(160, {
  chords: 'Dm E | Am',
  lead: 'F5 E5 D5 A4 B4 - G#4 - | A4 - - .',
  singer: INSTRUMENTS.flute,
  harmony: '3 3 | 3 - - .',
  bass: '8 8 | 1 - - .',
  drums: 't . t . | k',
});

/** Two runs up the scale, of which the second gets further. */
export const raceWon = jingle(176, {
  chords: 'Am G | F G | C',
  lead: 'A4 C5 E5 A5 B4 D5 G5 B5 | C5 F5 A5 C6 D5 G5 B5 D6 | E6 - C6 E6 - - . .',
  singer: INSTRUMENTS.horn,
  harmony: '3 5 3 5 | 3 5 3 5 | 8 - - .',
  bass: '1 8 1 8 | 1 8 1 8 | 1 - - .',
  drums: 'k h s h k h s h | k s k s s s t t | k o . . . .',
});

/** The same run falls short, and stops on the dominant, which asks for another try. */
export const raceLost = jingle(160, {
  chords: 'Am F | E',
  lead: 'A4 C5 E5 A5 F5 - C5 A4 | B4 - - .',
  singer: INSTRUMENTS.horn,
  harmony: '3 5 3 5 | 3 - - .',
  bass: '1 8 1 8 | 1 - - .',
  drums: 'k h s h k . t t | k',
});
