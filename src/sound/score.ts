/** Turns a written song into its notes in order of time, ready to schedule. */

import { DRUMS, INSTRUMENTS, type Instrument } from './band.ts';
import { chordPitch, countBars, type Mark, pitchOf, readLine } from './notes.ts';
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
  readonly parts: readonly Part[];
}

interface Note {
  /** Seconds from the song's start. */
  readonly at: number;
  /** Worked out only when the note is due. */
  tones(): readonly Tone[];
}

/** The lowest root of each accompanying voice. */
const LOWEST = { harmony: pitchOf('F3'), bass: pitchOf('E2') } as const;
/** Seconds of air after a note, so that a repeated pitch is heard twice. */
const BREATH = 0.015;
/** The lead sounds again, this many bars later and this much softer. */
const ECHO = { bars: 1 / 8, volume: 0.2 } as const;

const secondsOf = (part: Part, tempo: number): number => (countBars(part.chords) * 240) / tempo;

/** Seconds until the song ends or repeats. */
export const lengthOf = ({ tempo, parts }: Song): number =>
  parts.reduce((sum, part) => sum + secondsOf(part, tempo), 0);

/** The notes from `from` seconds on. A part is read only when it is reached, so that no frame pays for a whole song. */
export function* notesOf({ tempo, parts }: Song, loops = false, from = 0): Generator<Note, undefined> {
  let start = 0;
  do {
    for (const part of parts) {
      const seconds = secondsOf(part, tempo);
      if (start + seconds > from) yield* readPart(part, start, seconds).filter(({ at }) => at >= from);
      start += seconds;
    }
  } while (loops);
}

function readPart(part: Part, startsAt: number, seconds: number): Note[] {
  const bars = countBars(part.chords);
  const barSeconds = seconds / bars;
  const chords = readLine(part.chords, bars);
  const voice = (line: string, tonesOf: (mark: Mark) => readonly Tone[]): Note[] =>
    readLine(line, bars).map((mark) => ({
      at: startsAt + mark.start * barSeconds,
      tones: () => tonesOf(mark),
    }));
  const tone = (instrument: Instrument, pitch: number, { start, end }: Mark): Tone => ({
    ...instrument,
    pitch,
    seconds: (end - start) * barSeconds - BREATH,
  });
  const accompany = (line: string, instrument: Instrument, lowest: number): Note[] =>
    voice(line, (mark) => {
      const chord = chords.findLast(({ start }) => start <= mark.start)?.name ?? '';
      return [tone(instrument, chordPitch(chord, mark.name, lowest), mark)];
    });

  return [
    ...voice(part.lead, (mark) => {
      const sung = tone(part.singer, pitchOf(mark.name), mark);
      return [sung, { ...sung, after: ECHO.bars * barSeconds, volume: sung.volume * ECHO.volume }];
    }),
    ...accompany(part.harmony, part.backing, LOWEST.harmony),
    ...accompany(part.bass, INSTRUMENTS.bass, LOWEST.bass),
    ...voice(part.drums, drum),
  ].sort((a, b) => a.at - b.at);
}

function drum({ name }: Mark): readonly Tone[] {
  const tones = DRUMS[name];
  if (!tones) throw new RangeError(`"${name}" is not a drum: use ${Object.keys(DRUMS).join(', ')}.`);
  return tones;
}
