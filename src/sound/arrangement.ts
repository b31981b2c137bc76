/** What a song is, and how a written bar becomes layers of notes, which join in as the multiplier rises. */

import { MULTIPLIER } from '../game/grades.ts';
import { DRUMS, INSTRUMENTS, type Instrument } from './instruments.ts';
import { chordPitch, countBars, type Mark, pitchOf, readBar } from './notation.ts';
import type { Tone } from './synth.ts';

/** A stretch of a song, as long as its chords. The other lines repeat to fill it. */
export interface Part {
  readonly chords: string;
  /** Note names, played by `singer`. */
  readonly lead: string;
  readonly singer: Instrument;
  /** Degrees of the chord, played by `backing`. */
  readonly harmony: string;
  readonly backing: Instrument;
  /** Degrees of the chord. */
  readonly bass: string;
  readonly drums: string;
}

export interface Song {
  /** Beats a minute, at four to the bar. */
  readonly tempo: number;
  /** The shortest notes in a beat: triplets or sixteenths. */
  readonly division: 3 | 4;
  readonly parts: readonly Part[];
}

/** The multiplier at which each layer joins. Only razors reach the last three. */
export const LAYERS = {
  lead: 1,
  bass: 1,
  kick: 1,
  drums: 2,
  harmony: 4,
  echo: 6,
  strings: MULTIPLIER.steady,
  shaker: MULTIPLIER.steady + 1,
  chimes: 12,
  duet: MULTIPLIER.most,
} as const;

export type Layer = keyof typeof LAYERS;

/** The multiplier whose layers play where there is none: on the title, in jingles and in Classic. */
export const PLAIN = LAYERS.echo;

export interface Note {
  /** Bars from the song's start, repeats included. */
  readonly at: number;
  readonly layer: Layer;
  readonly tones: readonly Tone[];
}

/** The lines that every song shares, by its division. */
const SHARED = {
  3: { shaker: '. x x . x x . x x . x x', chimes: '8 . 5 . . 10 8 . 5 . . 3' },
  4: { shaker: '. x . x . x . x . x . x . x . x', chimes: '8 . . 5 . . 10 . 8 . . 5 . . 3 .' },
} as const;

/** The lowest root of each accompanying voice. */
const LOWEST = { bass: pitchOf('E2'), harmony: pitchOf('F3'), chimes: pitchOf('F5') } as const;
/** Seconds of air after a note, so that a repeated pitch is heard twice. */
const BREATH = 0.015;
/** The lead sounds again, this many bars later and at this share of its volume. */
const ECHO = { bars: 1 / 8, volume: 0.28 } as const;
/** The second singer has this share of the lead's volume, and keeps one of these consonant intervals below it. */
const DUET = { volume: 0.6, semitones: [3, 4, 5, 8, 9, 7] } as const;

export const secondsPerBar = ({ tempo }: Song): number => 240 / tempo;

/** Bars until the song ends or repeats. */
export const lengthOf = ({ parts }: Song): number =>
  parts.reduce((sum, { chords }) => sum + countBars(chords), 0);

/** A new part, which takes turns with the song's first two tunes and lends them its instruments and rhythm. */
export function variation(song: Song, tempo: number, own: Part): Song {
  const parts = song.parts.slice(0, 2).flatMap(({ chords, lead }) => [own, { ...own, chords, lead }]);
  return { ...song, tempo, parts };
}

/** The notes of every layer that start in a bar, in order of time. The song repeats for ever. */
export function notesOf(song: Song, bar: number): Note[] {
  let inPart = bar % lengthOf(song);
  for (const part of song.parts) {
    if (inPart < countBars(part.chords)) {
      return arrange(song, part, inPart)
        .map((note) => ({ ...note, at: bar + note.at }))
        .sort((a, b) => a.at - b.at);
    }
    inPart -= countBars(part.chords);
  }
  return [];
}

function arrange(song: Song, part: Part, bar: number): Note[] {
  const chords = readBar(part.chords, bar);
  const chordAt = ({ start }: Mark): string => chords.findLast((chord) => chord.start <= start)?.name ?? '';
  const note = (layer: Layer, instrument: Instrument, pitches: number[], { start, end }: Mark): Note => {
    const seconds = (end - start) * secondsPerBar(song) - BREATH;
    return { at: start, layer, tones: pitches.map((pitch) => ({ ...instrument, pitch, seconds })) };
  };
  const accompany = (layer: keyof typeof LOWEST, instrument: Instrument, line: string): Note[] =>
    readBar(line, bar).map((mark) =>
      note(layer, instrument, [chordPitch(chordAt(mark), mark.name, LOWEST[layer])], mark),
    );
  const singer = (share: number): Instrument => ({ ...part.singer, volume: part.singer.volume * share });

  return [
    ...readBar(part.lead, bar).flatMap((mark) => {
      const pitch = pitchOf(mark.name);
      return [
        note('lead', part.singer, [pitch], mark),
        { ...note('echo', singer(ECHO.volume), [pitch], mark), at: mark.start + ECHO.bars },
        note('duet', singer(DUET.volume), [chordToneUnder(chordAt(mark), pitch)], mark),
      ];
    }),
    ...chords.map((mark) => {
      const pitches = ['3', '5', '8'].map((degree) => chordPitch(mark.name, degree, LOWEST.harmony));
      return note('strings', INSTRUMENTS.strings, pitches, mark);
    }),
    ...accompany('bass', INSTRUMENTS.bass, part.bass),
    ...accompany('harmony', part.backing, part.harmony),
    ...accompany('chimes', INSTRUMENTS.chime, SHARED[song.division].chimes),
    ...readBar(part.drums, bar).map((mark) => drum(mark.name === 'k' ? 'kick' : 'drums', mark)),
    ...readBar(SHARED[song.division].shaker, bar).map((mark) => drum('shaker', mark)),
  ];
}

/** A note of `chord` that sounds well under `lead`. */
function chordToneUnder(chord: string, lead: number): number {
  const triad = ['1', '3', '5'].map((degree) => chordPitch(chord, degree, 0) % 12);
  return lead - (DUET.semitones.find((below) => triad.includes((lead - below) % 12)) ?? 12);
}

function drum(layer: Layer, { name, start }: Mark): Note {
  const tones = DRUMS[name];
  if (!tones) throw new RangeError(`"${name}" is not a drum: use ${Object.keys(DRUMS).join(', ')}.`);
  return { at: start, layer, tones };
}
