/** Reads the notation of songs and effects: bars of note names, chord degrees, holds and rests. */

/** One written sound. Times are in bars from the start of its own, so a held note may end after 1. */
export interface Mark {
  readonly name: string;
  readonly start: number;
  readonly end: number;
}

const LETTERS = 'C D EF G A B';

/** The semitone above C, and whatever follows the letter and its sharp or flat. */
function readLetter(name: string, rest: RegExp, kind: string): [number, string] {
  const [, letter, accidental, tail = ''] = /^([A-G])([#b]?)(.*)$/.exec(name) ?? [];
  if (!letter || !rest.test(tail)) throw new RangeError(`"${name}" is not ${kind}.`);
  return [LETTERS.indexOf(letter) + Number(accidental === '#') - Number(accidental === 'b'), tail];
}

/** The MIDI number of a name such as `C4` (60) or `F#5`. */
export function pitchOf(name: string): number {
  const [semitone, octave] = readLetter(name, /^\d$/, 'a note, such as C4 or F#5');
  return semitone + 12 * (Number(octave) + 1);
}

/** The MIDI number of a degree of a chord such as `F` or `Am`, whose root is the first from `lowest` up. */
export function chordPitch(chord: string, degree: string, lowest: number): number {
  const [root, minor] = readLetter(chord, /^m?$/, 'a chord, such as F or Am');
  const third = minor ? 3 : 4;
  const above = { 1: 0, 3: third, 5: 7, 8: 12, 10: 12 + third }[degree];
  if (above === undefined) throw new RangeError(`"${degree}" is not a degree: use 1, 3, 5, 8 or 10.`);
  return lowest + ((root + 120 - lowest) % 12) + above;
}

export const countBars = (line: string): number => line.split('|').length;

/**
 * The marks that start in bar number `bar` of `line`, which repeats for ever. A `|` ends a bar, and a bar's
 * words share it equally: `-` holds the word before and `.` rests.
 */
export function readBar(line: string, bar: number): Mark[] {
  if (line.trim().startsWith('-')) throw new RangeError(`A line cannot open with a hold: "${line}"`);
  const bars = line.split('|');
  const wordsOf = (n: number): string[] => bars[n % bars.length]?.trim().split(/\s+/) ?? [];
  /** Bars from the start of bar `n` to the end of the holds that begin at its word `from`. */
  function heldUntil(n: number, words: string[], from: number): number {
    const next = words.findIndex((word, i) => i >= from && word !== '-');
    return next < 0 ? 1 + heldUntil(n + 1, wordsOf(n + 1), 0) : next / words.length;
  }
  return wordsOf(bar).flatMap((name, i, words) =>
    name === '-' || name === '.' ? [] : { name, start: i / words.length, end: heldUntil(bar, words, i + 1) },
  );
}
