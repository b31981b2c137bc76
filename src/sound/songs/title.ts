/** The title: a bright, strolling tune in C major. */

import type { Part, Song } from '../arrangement.ts';
import { INSTRUMENTS } from '../instruments.ts';

const theme: Part = {
  chords: 'C | Em | F | G | C | Em | F G | C',
  lead: `
    G4 C5 E5 G5 -  E5 G5 A5 | G5 -  -  E5 -  -  B4 -  |
    A4 C5 F5 A5 -  F5 A5 C6 | B5 -  -  G5 -  -  D5 -  |
    G4 C5 E5 G5 -  E5 G5 A5 | B5 -  -  G5 -  -  E5 G5 |
    A5 -  F5 A5 G5 -  D5 E5 | C5 -  -  -  -  -  .  .`,
  singer: INSTRUMENTS.flute,
  harmony: '. 3 . 5 . 3 . 5',
  backing: INSTRUMENTS.harp,
  bass: '1 - . 1 5 - 8 5',
  drums: 'k h s h k k s h | k h s h k k s h | k h s h k k s h | k h s h k s s o',
};

const answer: Part = {
  chords: 'Am | Em | F | C | Dm | Am | F | G',
  lead: `
    E5 -  A5 -  B5 C6 -  B5 | -  -  G5 -  E5 -  -  -  |
    C5 -  F5 -  G5 A5 -  G5 | -  -  E5 -  C5 -  -  -  |
    D5 -  F5 -  A5 -  D6 -  | C6 -  B5 A5 -  -  E5 -  |
    F5 -  A5 -  C6 -  A5 C6 | D6 -  -  -  B5 -  G5 .`,
  singer: INSTRUMENTS.horn,
  harmony: '1 3 5 8 5 3 5 3',
  backing: INSTRUMENTS.organ,
  bass: '1 - - 5 8 - 5 -',
  drums: 'k h h k s h h h | k h h k s h s o',
};

const chimes: Part = { ...theme, singer: INSTRUMENTS.bell, harmony: '1 3 5 8 1 3 5 8 1 3 5 8 10 8 5 3' };

export const title: Song = { tempo: 126, division: 4, parts: [theme, answer, chimes] };
