import { describe, expect, test } from 'vitest';
import { BOSSES } from '../../src/game/comets/index.ts';
import { REGIONS } from '../../src/game/ridge/index.ts';
import { LAYERS, lengthOf, notesOf, secondsPerBar } from '../../src/sound/arrangement.ts';
import { chordPitch, countBars, pitchOf, readBar } from '../../src/sound/notation.ts';
import { JINGLES, LOOPS } from '../../src/sound/songs/index.ts';

/** Each piece's scale, then the notes that it borrows. */
const KEYS = {
  title: 'C D E F G A B',
  comets: 'A B C D E F G  G#',
  ridge: 'G A B C D E F  F# G#',
  boss: 'E F G A B C D  A# D# F#',
  ending: 'C D E F G A B  Ab Bb Eb',
  record: 'C D E F G A B',
  loss: 'A B C D E F G#',
  'race-won': 'C D E F G A B',
  'race-lost': 'A B C D E F G#',
};

const SONGS = Object.entries({ ...LOOPS, ...JINGLES }).flatMap(([name, songs]) =>
  [songs].flat().map((song, variation) => [name, variation, song]),
);

const count = (length) => Array.from({ length }, (_, i) => i);
const everyNote = (song) => count(lengthOf(song)).flatMap((bar) => notesOf(song, bar));

describe.each(SONGS)('%s %i', (name, _, song) => {
  const notes = everyNote(song);

  test('every layer plays, the lead is as long as the chords, and the other lines fill them', () => {
    expect(new Set(notes.map(({ layer }) => layer))).toEqual(new Set(Object.keys(LAYERS)));
    for (const part of song.parts) {
      const bars = countBars(part.chords);
      expect(countBars(part.lead)).toBe(bars);
      for (const line of [part.harmony, part.bass, part.drums]) expect(bars % countBars(line), line).toBe(0);
    }
  });

  test('no bar has a word too many or too few for the beat', () => {
    const bars = song.parts.flatMap((part) =>
      [part.lead, part.harmony, part.bass, part.drums].join('|').split('|'),
    );
    // A jingle may mix triplets with eighths, as nothing keeps time with it.
    const words = name in JINGLES ? 48 : 4 * song.division;
    expect(bars.filter((bar) => words % bar.trim().split(/\s+/).length !== 0)).toEqual([]);
  });

  test('every voice stays in key', () => {
    const key = KEYS[name].split(/ +/).map((note) => pitchOf(`${note}4`) % 12);
    const pitched = notes.filter(({ layer }) => !['kick', 'drums', 'shaker'].includes(layer));
    expect(pitched.flatMap(({ tones }) => tones).filter(({ pitch }) => !key.includes(pitch % 12))).toEqual(
      [],
    );
  });

  test('a lead note of more than a beat belongs to its chord', () => {
    for (const part of song.parts) {
      for (const bar of count(countBars(part.chords))) {
        for (const note of readBar(part.lead, bar).filter(({ start, end }) => end - start > 0.26)) {
          const last = bar + note.end - 0.01;
          const chord = readBar(part.chords, Math.floor(last)).findLast(({ start }) => start < last % 1).name;
          const triad = ['1', '3', '5'].map((degree) => chordPitch(chord, degree, 0) % 12);
          expect(triad, `${note.name} over ${chord}`).toContain(pitchOf(note.name) % 12);
        }
      }
    }
  });

  test('the duet sings under the lead, and never a tritone or a second from it', () => {
    const [lead, duet] = ['lead', 'duet'].map((layer) => notes.filter((note) => note.layer === layer));
    const intervals = lead.map(({ tones }, i) => tones[0].pitch - duet[i].tones[0].pitch);
    expect(intervals.filter((semitones) => ![3, 4, 5, 7, 8, 9, 12].includes(semitones))).toEqual([]);
  });

  test('every note is long enough to sound', () => {
    const spare = notes.flatMap(({ tones }) => tones.map(({ seconds, attack = 0 }) => seconds - attack));
    expect(Math.min(...spare)).toBeGreaterThan(0.03);
  });
});

test.each(SONGS.filter(([name]) => name in LOOPS))(
  '%s %i has two tunes or more, and lasts 30 seconds or more',
  (_, __, song) => {
    expect(new Set(song.parts.map(({ lead }) => lead)).size).toBeGreaterThan(1);
    expect(lengthOf(song) * secondsPerBar(song)).toBeGreaterThanOrEqual(30);
  },
);

test('each region, and each sky up to the ending of Arcade, opens with a tune of its own', () => {
  const openings = (songs) => new Set(songs.map(({ parts }) => parts[0].lead)).size;
  expect([openings(LOOPS.ridge), openings(LOOPS.comets)]).toEqual([REGIONS.length, BOSSES.length + 1]);
});

test('an unknown drum is named', () => {
  const [title] = LOOPS.title;
  expect(() => notesOf({ ...title, parts: [{ ...title.parts[0], drums: 'z' }] }, 0)).toThrow(
    '"z" is not a drum',
  );
});
