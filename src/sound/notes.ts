/** Reads the notation of songs and effects: bars of note names, chord degrees, holds and rests. */

/** One written sound. Times are in bars. */
export interface Mark {
  readonly name: string;
  readonly start: number;
  end: number;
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
 * The marks of `line`, repeated to fill `bars`. A `|` parts bars, and a bar's words share it equally:
 * `-` holds the word before and `.` rests.
 */
export function readLine(line: string, bars: number): Mark[] {
  const written = line.split('|').map((bar) => bar.trim().split(/\s+/));
  if (bars % written.length !== 0) {
    throw new RangeError(`A line of ${written.length} bars cannot fill ${bars}: "${line}"`);
  }
  const marks: Mark[] = [];
  for (let bar = 0; bar < bars; bar++) {
    written[bar % written.length]?.forEach((name, i, { length }) => {
      const [last, end] = [marks.at(-1), bar + (i + 1) / length];
      if (name !== '-') marks.push({ name, start: bar + i / length, end });
      else if (last) last.end = end;
      else throw new RangeError(`A line cannot open with a hold: "${line}"`);
    });
  }
  return marks.filter(({ name }) => name !== '.');
}
