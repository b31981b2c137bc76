/** Ridge: a soaring tune in G with a flat seventh, over a gallop of three to the beat. Each region varies it. */

import { type Part, type Song, variation } from '../arrangement.ts';
import { INSTRUMENTS } from '../instruments.ts';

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

/** Wide leaps in D Dorian. */
const spires: Part = {
  chords: 'Dm | G | Dm | C | Dm | G | F C | Dm',
  lead: `
    D5 - A5 D6 - -  A5 - F5 A5 - -  | B5 - -  G5 - D5 G5 - -  -  - . |
    D5 - A5 D6 - -  E6 - D6 A5 - -  | C6 - -  G5 - E5 G5 - -  -  - . |
    F5 - A5 D6 - -  A5 - F5 D5 - -  | G5 - B5 D6 - -  B5 - G5 D5 - - |
    C6 - A5 F5 - A5 G5 - E5 C5 - E5 | D5 - -  -  - -  -  - -  .  . .`,
  singer: INSTRUMENTS.flute,
  harmony: '1 8 5 10 5 8 1 8 5 10 5 8',
  backing: INSTRUMENTS.harp,
  bass: '1 - 8 1 - 8 1 - 8 5 - 8',
  drums: 'k . h s . k k . h s . h | k . h s . k k . h s t t',
};

/** Slow drips in A minor. */
const caves: Part = {
  chords: 'Am | Am | F | Em | Am | Dm | F | E',
  lead: `
    A4 - . E5 - - .  . . C5 - B4 | A4 - - -  - - .   . . E5 - A5 |
    F5 - . C5 - - .  . . A4 - C5 | B4 - - -  - - .   . . G4 - B4 |
    C5 - . A5 - - .  . . E5 - C5 | D5 - . F5 - . A5  - - F5 - D5 |
    C5 - - -  - - F5 - - A4 - C5 | B4 - - -  - - G#4 - - -  - .`,
  singer: INSTRUMENTS.bell,
  harmony: '1 . 5 . 8 . 10 . 8 . 5 .',
  backing: INSTRUMENTS.harp,
  bass: '1 - - - - 1 1 - - 5 - -',
  drums: 'k . . h . k k . . s . h | k . . h . k t . t s . h',
};

/** Long rising lines in F Lydian. */
const arches: Part = {
  chords: 'F | G | F | G | Am | G | F | C D',
  lead: `
    A4 - C5 F5 - -  A5 - - C6 - -  | B5 - - -  - - G5  - A5 B5 - - |
    C6 - -  A5 - -  F5 - - C5 - F5 | G5 - - -  - - D5  - -  -  - . |
    A4 - C5 E5 - -  A5 - - C6 - -  | D6 - - -  - - B5  - A5 G5 - - |
    A5 - -  C6 - B5 A5 - - F5 - -  | E5 - - G5 - - F#5 - -  A5 - -`,
  singer: INSTRUMENTS.horn,
  harmony: '1 3 5 3 5 8 5 8 10 8 5 3',
  backing: INSTRUMENTS.harp,
  bass: '1 - - 5 - - 8 - - 5 - 1',
  drums: 'k . h o . h s . h o . k',
};

/** Hammered triplets in E Phrygian. */
const storm: Part = {
  chords: 'Em | F | Em | Dm | Em | C | F | D',
  lead: `
    E5 E5 E5 B5 - -  G5 - E5 B4 - -  | F5 F5 F5 C6 - -   A5 - F5 C5 -  -  |
    E5 E5 E5 B5 - -  E6 - -  B5 - G5 | A5 -  -  F5 - D5  A4 - -  D5 E5 F5 |
    G5 -  -  E5 - G5 B5 - -  G5 - B5 | C6 -  -  G5 - C6  E6 - -  C6 -  G5 |
    A5 -  -  F5 - A5 C6 - -  A5 - C6 | D6 -  -  A5 - F#5 D5 - -  -  -  .`,
  singer: INSTRUMENTS.brass,
  harmony: '8 5 1 8 5 1 10 8 5 8 5 3',
  backing: INSTRUMENTS.organ,
  bass: '1 1 1 8 - 1 1 1 1 5 - 1',
  drums: 'k . k s . h k . k s . h | k . k s . h t t t s s s',
};

const foothills: Song = { tempo: 120, division: 3, parts: [theme, valley, theme, summit] };

/** By region. */
export const ridge: readonly [Song, ...Song[]] = [
  foothills,
  variation(foothills, 126, spires),
  variation(foothills, 108, caves),
  variation(foothills, 116, arches),
  variation(foothills, 138, storm),
];
