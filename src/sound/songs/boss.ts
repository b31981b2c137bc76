/** The bosses: a fast riff in E Phrygian, which leans on the semitone above its root. */

import type { Part, Song } from '../arrangement.ts';
import { INSTRUMENTS } from '../instruments.ts';

const riff: Part = {
  chords: 'Em | Em | F | Em | Em | Em | F | Dm',
  lead: `
    E5 E5 .  E5 G5 -  F5 E5 | B5 - -  A#5 B5 - .  . |
    F5 F5 .  F5 A5 -  G5 F5 | E5 - -  D5  E5 - B4 . |
    E5 E5 .  E5 G5 -  F5 E5 | B5 - -  A#5 B5 - E6 - |
    C6 -  B5 A5 -  G5 F5 -  | D5 - F5 -   A5 - F5 -`,
  singer: INSTRUMENTS.brass,
  harmony: '5 . 5 3 . 3 1 3',
  backing: INSTRUMENTS.organ,
  bass: '1 1 8 1 1 8 1 8',
  drums: 'k h s k k h s h | k h s k k h s h | k h s k k h s h | k . h . s . k . s s t t s s t t',
};

const siege: Part = {
  chords: 'Am | Em | F | Em | Am | C | F | B',
  lead: `
    A5 - -  - -  - C6 - | B5  - -   - G5 - E5  -   |
    A5 - -  - F5 - C5 - | B4  - E5  - G5 - B5  -   |
    C6 - -  - -  - A5 - | E6  - -   - C6 - G5  -   |
    A5 - C6 - A5 - F5 - | F#5 - D#5 - B4 - D#5 F#5`,
  singer: INSTRUMENTS.horn,
  harmony: '8 5 3 1 8 5 3 1 8 5 3 1 8 5 3 5',
  backing: INSTRUMENTS.harp,
  bass: '1 - 1 1 1 - 1 1 1 - 1 1 8 - 5 -',
  drums: 'k s k s k s k s | k s k s k s t t',
};

const fury: Part = { ...riff, harmony: '1 5 8 5 1 5 8 5 1 5 8 5 10 8 5 3', backing: INSTRUMENTS.harp };

export const boss: Song = { tempo: 168, division: 4, parts: [riff, siege, fury] };
