import { describe, expect, test } from 'vitest';
import { chordPitch, countBars, pitchOf, readLine } from '../../src/sound/notation.ts';
import { lengthOf, notesOf } from '../../src/sound/arrangement.ts';
import { JINGLES, LOOPS } from '../../src/sound/songs/index.ts';

/** Each piece's scale, then the notes that it borrows. */
const KEYS = {
  title: 'C D E F G A B',
  comets: 'A B C D E F G  G#',
  ridge: 'G A B C D E F  F#',
  boss: 'E F G A B C D  A# D# F#',
  ending: 'C D E F G A B  Ab Bb Eb',
  record: 'C D E F G A B',
  loss: 'A B C D E F G#',
};

describe.each(Object.entries({ ...LOOPS, ...JINGLES }))('%s', (name, song) => {
  test('every voice plays in every part, and the lead is as long as the chords', () => {
    for (const part of song.parts) {
      const bars = countBars(part.chords);
      expect(countBars(part.lead)).toBe(bars);
      for (const line of [part.lead, part.harmony, part.bass, part.drums]) {
        expect(readLine(line, bars).length).toBeGreaterThan(0);
      }
    }
  });

  test('no bar has a word too many or too few for the beat', () => {
    const bars = song.parts.flatMap((part) =>
      [part.lead, part.harmony, part.bass, part.drums].join('|').split('|'),
    );
    expect(bars.filter((bar) => ![1, 2, 4, 6, 8, 12, 16].includes(bar.trim().split(/\s+/).length))).toEqual(
      [],
    );
  });

  test('every voice stays in key', () => {
    const key = KEYS[name].split(/ +/).map((note) => pitchOf(`${note}4`) % 12);
    const notes = [...notesOf({ ...song, parts: song.parts.map((part) => ({ ...part, drums: '.' })) })];
    expect(notes.flatMap((note) => note.tones()).filter(({ pitch }) => !key.includes(pitch % 12))).toEqual(
      [],
    );
  });

  test('a lead note of more than a beat belongs to its chord', () => {
    for (const part of song.parts) {
      const bars = countBars(part.chords);
      const chords = readLine(part.chords, bars);
      for (const note of readLine(part.lead, bars).filter(({ start, end }) => end - start > 0.26)) {
        const chord = chords.findLast(({ start }) => start < note.end - 0.01).name;
        const triad = ['1', '3', '5'].map((degree) => chordPitch(chord, degree, 0) % 12);
        expect(triad, `${note.name} over ${chord}`).toContain(pitchOf(note.name) % 12);
      }
    }
  });

  test('its notes are in order, within its length, and long enough to sound', () => {
    const notes = [...notesOf(song)];
    const times = notes.map(({ at }) => at);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(times.at(-1)).toBeLessThan(lengthOf(song));
    expect(Math.min(...notes.flatMap((note) => note.tones().map((tone) => tone.seconds)))).toBeGreaterThan(
      0.03,
    );
  });
});

test.each(Object.entries(LOOPS))('%s has two tunes or more, and lasts 30 seconds or more', (_, song) => {
  expect(new Set(song.parts.map(({ lead }) => lead)).size).toBeGreaterThan(1);
  expect(lengthOf(song)).toBeGreaterThanOrEqual(30);
});

test('an unknown drum is named', () => {
  const notes = [...notesOf({ tempo: 120, parts: [{ ...LOOPS.title.parts[0], drums: 'x' }] })];
  expect(() => notes.map((note) => note.tones())).toThrow('"x" is not a drum');
});
