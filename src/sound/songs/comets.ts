/** Comets: a driving tune in A minor, over an arpeggio that circles like the laser. Each sky varies it. */

import { type Part, type Song, variation } from '../arrangement.ts';
import { INSTRUMENTS } from '../instruments.ts';

const theme: Part = {
  chords: 'Am | Am | F | G | Am | Am | F G | Am',
  lead: `
    A4 - - E5 - - A5 - G5 - E5 -  D5 - E5 - | -  - - .  C5 D5 E5 G5 |
    A5 - - F5 - - C5 - A5 - G5 -  F5 - E5 - | D5 - - B4 D5 -  G5 -  |
    A4 - - E5 - - A5 - G5 - E5 -  D5 - E5 - | -  - - .  E5 G5 A5 B5 |
    C6 - - A5 - - F5 - B5 - -  G5 -  - D5 - | A5 - - -  -  -  .  .`,
  singer: INSTRUMENTS.horn,
  harmony: '1 3 5 8 5 3 1 3 5 8 5 3 1 3 5 3',
  backing: INSTRUMENTS.harp,
  bass: '1 8 1 8 1 8 1 8',
  drums: 'k h s h k h s h | k h s h k h s h | k h s h k h s h | k . h . s . h . k . k . s . s s',
};

const chorus: Part = {
  chords: 'F | G | Em | Am | Dm | G | F | E',
  lead: `
    C6 - - -  A5 - C6 - | B5 - - -  G5  - D5 - |
    B5 - - -  G5 - B5 - | A5 - - -  E5  - C5 - |
    F5 - - E5 F5 - A5 - | G5 - - F5 G5  - B5 - |
    A5 - - G5 A5 - C6 - | B5 - - -  G#5 - E5 -`,
  singer: INSTRUMENTS.flute,
  harmony: '8 5 3 8 5 3 8 5 10 8 5 10 8 5 3 5',
  backing: INSTRUMENTS.harp,
  bass: '1 - - 1 - - 8 - 1 - - 1 - - 5 -',
  drums: 'k o s o k o s o | k o s o k o s o | k o s o k o s o | k . o . s . o . s . s s t . t t',
};

const drift: Part = {
  chords: 'Am | G | F | E | Am | G | F | E',
  lead: `
    E5 . E5 . . C5 A4 .  | D5 . D5 . .   B4 G4 . |
    C5 . C5 . . A4 F4 A4 | B4 - -  - G#4 -  E4 - |
    E5 . E5 . . A5 E5 .  | D5 . D5 . .   G5 D5 . |
    C5 . C5 . . F5 A5 F5 | E5 - -  - B4  -  G#4 -`,
  singer: INSTRUMENTS.bell,
  harmony: '. 5 8 5 . 5 8 5',
  backing: INSTRUMENTS.organ,
  bass: '1 - - 1 - - 1 8',
  drums: 'k h h k h h s h',
};

/** A strut in D Dorian. */
const embers: Part = {
  chords: 'Dm | Dm | G | G | Dm | F | C | E',
  lead: `
    D5 . D5 F5 A5 -  G5 F5 | A5 - -  -  D5  -  .  . |
    B4 . B4 D5 G5 -  F5 D5 | G5 - -  -  B5  -  .  . |
    D6 - C6 A5 -  F5 A5 -  | C6 - A5 F5 -   C5 F5 - |
    E5 - G5 C6 -  G5 E5 C5 | B4 - E5 -  G#5 -  B5 -`,
  singer: INSTRUMENTS.brass,
  harmony: '. 8 5 . 8 5 10 8',
  backing: INSTRUMENTS.organ,
  bass: '1 - - 1 - - 8 - 1 - 1 - 5 - 8 -',
  drums: 'k h s k h k s h | k h s k h k s o',
};

/** Bells in F Lydian, over half-time drums. */
const aurora: Part = {
  chords: 'F | G | Am | Em | F | G | C | E',
  lead: `
    C5 F5 A5 C6 -  - B5 A5 | B5 - -  G5 -   - D5 -  |
    C5 E5 A5 C6 -  - D6 C6 | B5 - -  G5 -   - E5 -  |
    A5 -  C6 -  F6 - E6 C6 | D6 - B5 -  G5  - A5 B5 |
    C6 -  G5 -  E5 - G5 C6 | B5 - -  -  G#5 - -  .`,
  singer: INSTRUMENTS.bell,
  harmony: '1 5 8 10 8 5 1 5 8 10 8 5 1 5 8 5',
  backing: INSTRUMENTS.harp,
  bass: '1 - 1 5 8 - 5 1',
  drums: 'k h h k s h h o | k h k h s h t t',
};

/** A victory lap in C major. */
const beyond: Part = {
  chords: 'C | G | Am | F | C | G | F | E',
  lead: `
    G5 - -  E5 G5 - C6 -  | B5 - -   G5 D5 - G5 -  |
    A5 - -  E5 A5 - C6 -  | C6 - -   A5 F5 - G5 A5 |
    G5 - -  E5 G5 - E6 -  | D6 - -   B5 G5 - B5 D6 |
    C6 - A5 -  F5 - A5 C6 | B5 - G#5 -  E5 - -  .`,
  singer: INSTRUMENTS.flute,
  harmony: '1 3 5 8 10 8 5 3',
  backing: INSTRUMENTS.organ,
  bass: '1 1 8 1 1 8 1 5',
  drums: 'k o s o k k s o | k o s o k s s s',
};

const night: Song = { tempo: 144, division: 4, parts: [theme, chorus, drift, theme, chorus] };

/** By sky. */
export const comets: readonly [Song, ...Song[]] = [
  night,
  variation(night, 148, embers),
  variation(night, 152, aurora),
  variation(night, 156, beyond),
];
