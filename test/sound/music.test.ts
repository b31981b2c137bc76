import { expect, test } from 'vitest';
import { INSTRUMENTS } from '../../src/sound/instruments.ts';
import { createMusic } from '../../src/sound/music.ts';
import { pitchOf } from '../../src/sound/notation.ts';
import { LOOPS } from '../../src/sound/songs/index.ts';
import { createRecorder } from './recorder.ts';

/** A bar lasts four seconds. */
const songOf = (lead) => ({
  tempo: 60,
  division: 4,
  parts: [
    {
      chords: lead.replace(/[^|]+/g, 'C'),
      lead,
      singer: INSTRUMENTS.flute,
      harmony: '.',
      bass: '.',
      drums: '.',
    },
  ],
});
const SCALE = songOf('C4 D4 E4 F4');
const FANFARE = songOf('C6 G6');
const pitches = (names) => names.split(' ').map(pitchOf);

function playScale(song = SCALE) {
  const [mixer, music] = [createRecorder(), createMusic()];
  const heard = [];
  /** Lets time pass. A note is heard if its output is still open when its time comes. */
  function wait(seconds, { held = false, tick = 0.05 } = {}) {
    for (let i = 0; i < Math.round(seconds / tick); i++) {
      music.update(held ? undefined : mixer);
      mixer.context.currentTime += tick;
      mixer.played.sort((a, b) => a.at - b.at);
      while (mixer.played[0]?.at <= mixer.context.currentTime) {
        const { tones, output, at } = mixer.played.shift();
        const isEcho = tones[0].volume < INSTRUMENTS.flute.volume && song === SCALE;
        if (!output.silenced && !isEcho) heard.push({ pitch: tones[0].pitch, at, output });
      }
    }
  }
  music.loop(song);
  music.setMultiplier(1);
  return { mixer, music, wait, heard, tune: () => heard.map(({ pitch }) => pitch) };
}

test('a loop keeps time through an hour of seams, however uneven the timer', () => {
  const { wait, heard } = playScale();
  wait(1800, { tick: 0.4 });
  wait(1800, { tick: 0.09 });
  expect(heard).toHaveLength(3600);
  expect(Math.max(...heard.map(({ at }, i) => Math.abs(at - heard[0].at - i)))).toBeLessThan(1e-9);
});

test('asking for the song that is playing changes nothing', () => {
  const { music, wait, tune } = playScale();
  wait(1.5);
  music.loop(SCALE);
  wait(2);
  expect(tune()).toEqual(pitches('C4 D4 E4 F4'));
});

test('another song starts from its top, and notes already scheduled are not heard', () => {
  const { music, wait, tune } = playScale();
  wait(0.9);
  music.loop(FANFARE);
  wait(2.5);
  expect(tune()).toEqual(pitches('C4 C6 G6'));
});

test('a held song is silent, and goes on from its place', () => {
  const { wait, tune } = playScale();
  wait(5.9);
  wait(7, { held: true });
  expect(tune()).toEqual(pitches('C4 D4 E4 F4 C4 D4'));
  wait(1.5);
  expect(tune()).toEqual(pitches('C4 D4 E4 F4 C4 D4 E4 F4'));
});

test('the loop gives way to a jingle, and comes back after', () => {
  const { music, wait, tune } = playScale();
  wait(1.5);
  music.jingle(FANFARE);
  wait(6);
  expect(tune()).toEqual(pitches('C4 D4 C6 G6 E4 F4'));
});

test('a jingle plays out, once, when the loop is no longer wanted', () => {
  const { music, wait, tune } = playScale();
  music.jingle(FANFARE);
  wait(1);
  music.loop(undefined);
  wait(20);
  expect(tune()).toEqual(pitches('C6 G6'));
});

test('after a stall the missed notes are dropped and the beat is kept', () => {
  const { wait, heard, tune } = playScale();
  wait(2.5, { tick: 2.5 });
  wait(1);
  expect(tune()).toEqual(pitches('C4 F4'));
  expect(heard[1].at - heard[0].at).toBeCloseTo(3);
});

test('after a loss and its jingle, a retry takes up the bar that the song was in', () => {
  const song = songOf('C4 D4 | E4 F4 | G4 A4');
  const { music, wait, tune } = playScale(song);
  wait(7);
  music.loop(undefined);
  wait(3);
  music.loop(FANFARE);
  wait(1);
  music.loop(song);
  wait(5);
  expect(tune()).toEqual(pitches('C4 D4 E4 F4 C6 E4 F4 G4'));
});

test('layers join as the multiplier rises', () => {
  const layersAt = (multiplier) => {
    const { music, wait, heard } = playScale(LOOPS.ridge[0]);
    music.setMultiplier(multiplier);
    wait(4);
    return new Set(heard.map(({ output }) => output)).size;
  };
  expect([1, 2, 4, 6, 8, 9, 12, 15, 16].map(layersAt)).toEqual([3, 4, 5, 6, 7, 8, 9, 9, 10]);
});

test('a hit silences the lost layers at once, notes already scheduled included', () => {
  const { music, wait, heard } = playScale(LOOPS.comets[0]);
  music.setMultiplier(16);
  wait(4);
  music.setMultiplier(1);
  heard.length = 0;
  wait(4);
  expect(new Set(heard.map(({ output }) => output)).size).toBe(3);
});

test.each(LOOPS.ridge)(
  'ticks fall with the notes of a song at $tempo beats a minute, also after a pause',
  (song) => {
    const { mixer, music, wait, heard } = playScale(song);
    music.setMultiplier(4);
    wait(1.23);
    wait(0.77, { held: true });
    wait(0.05);
    heard.length = 0;
    wait(4);
    const division = 60 / song.tempo / 3;
    expect(heard.length).toBeGreaterThan(20);
    for (const { at } of heard) expect(music.nextTick(at - 0.9 * division)).toBeCloseTo(at, 9);
    expect(music.nextTick(mixer.context.currentTime)).toBeGreaterThanOrEqual(mixer.context.currentTime);
  },
);
