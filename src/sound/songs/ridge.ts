/** Ridge: a soaring tune in G with a flat seventh, over a gallop of three to the beat. */

import { INSTRUMENTS } from '../band.ts';
import type { Part, Song } from '../score.ts';

const theme: Part = {
  chords: 'G | F | C | G | G | F | C F | G',
  lead: `
    D5 - - G5 - -  -  - A5 B5 - D6 | C6 - - -  - A5 F5 - -  A5 - -  |
    G5 - - -  - E5 C5 - E5 G5 - A5 | G5 - - D5 - -  -  - -  .  . .  |
    D5 - - G5 - -  -  - A5 B5 - D6 | C6 - - -  - A5 F5 - A5 C6 - D6 |
    E6 - - D6 - C6 A5 - -  C6 - A5 | G5 - - -  - -  -  - -  .  . .`,
  singer: INSTRUMENTS.horn,
  harmony: '1 5 8 10 8 5 1 5 8 10 8 5',
  backing: INSTRUMENTS.organ,
  bass: '1 - 1 5 - 1 8 - 1 5 - 1',
  drums: 'k . h s . h k . k s . h | k . h s . h k . k s s s',
};

const valley: Part = {
  chords: 'Em | C | G | D | Em | C | F | D',
  lead: `
    B4 - - E5 - -  G5 - F#5 E5 - - | E5 - - - - - G5  - - E5  - C5 |
    B4 - - D5 - -  G5 - A5  B5 - - | A5 - - - - - F#5 - - D5  - -  |
    B4 - - E5 - -  G5 - A5  B5 - - | C6 - - - - - G5  - - E5  - G5 |
    A5 - - -  - F5 A5 - -   C6 - - | D6 - - - - - A5  - - F#5 - -`,
  singer: INSTRUMENTS.flute,
  harmony: '1 3 5 8 5 3 1 3 5 8 5 3',
  backing: INSTRUMENTS.harp,
  bass: '1 - - - - 1 5 - - 8 - 5',
  drums: 'k . h h . h s . h h . k | k . h h . h s . h t t t',
};

const summit: Part = {
  chords: 'C | G | Am | Em | F | C | F | D',
  lead: `
    E5 - G5 C6 - - . . . C6 B5 A5 | B5 - G5 D5  - - . . . . . . |
    C5 - E5 A5 - - . . . A5 G5 F5 | G5 - E5 B4  - - . . . . . . |
    A4 - C5 F5 - - . . . F5 G5 A5 | G5 - E5 C5  - - . . . C5 D5 E5 |
    F5 - -  A5 - - C6 - - A5 - F5 | D5 - -  F#5 - - A5 - - - - .`,
  singer: INSTRUMENTS.bell,
  harmony: '. 3 5 . 3 5 . 3 5 . 5 8',
  backing: INSTRUMENTS.organ,
  bass: '1 5 8 5',
  drums: 'k . . h . h k . . o . .',
};

export const ridge: Song = { tempo: 120, parts: [theme, valley, theme, summit] };
