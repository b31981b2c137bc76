import { expect, test } from 'vitest';
import { INSTRUMENTS } from '../../src/sound/instruments.ts';
import { createJukebox } from '../../src/sound/jukebox.ts';
import { pitchOf } from '../../src/sound/notation.ts';
import { createRecorder } from './recorder.ts';

/** One bar of four seconds. */
const songOf = (lead) => ({
  tempo: 60,
  parts: [{ chords: 'C', lead, singer: INSTRUMENTS.flute, harmony: '.', bass: '.', drums: '.' }],
});
const SCALE = songOf('C4 D4 E4 F4');
const FANFARE = songOf('C6 G6');
const pitches = (names) => names.split(' ').map(pitchOf);

function playScale() {
  const [mixer, jukebox] = [createRecorder(), createJukebox()];
  const heard = [];
  /** Lets time pass. A note is heard if its output is still open when its time comes. */
  function wait(seconds, { held = false, tick = 0.05 } = {}) {
    for (let i = 0; i < Math.round(seconds / tick); i++) {
      jukebox.update(held ? undefined : mixer);
      mixer.context.currentTime += tick;
      while (mixer.played[0]?.at <= mixer.context.currentTime) {
        const { tones, output, at } = mixer.played.shift();
        if (!output.silenced) heard.push({ pitch: tones[0].pitch, at });
      }
    }
  }
  jukebox.loop(SCALE);
  return { jukebox, wait, heard, tune: () => heard.map(({ pitch }) => pitch) };
}

test('a loop keeps time through an hour of seams, however uneven the timer', () => {
  const { wait, heard } = playScale();
  wait(1800, { tick: 0.3 });
  wait(1800, { tick: 0.09 });
  expect(heard).toHaveLength(3600);
  expect(Math.max(...heard.map(({ at }, i) => Math.abs(at - heard[0].at - i)))).toBeLessThan(1e-9);
});

test('asking for the song that is playing changes nothing', () => {
  const { jukebox, wait, tune } = playScale();
  wait(1.5);
  jukebox.loop(SCALE);
  wait(2);
  expect(tune()).toEqual(pitches('C4 D4 E4 F4'));
});

test('another song starts from its top, and notes already scheduled are not heard', () => {
  const { jukebox, wait, tune } = playScale();
  wait(0.9);
  jukebox.loop(FANFARE);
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
  const { jukebox, wait, tune } = playScale();
  wait(1.5);
  jukebox.jingle(FANFARE);
  wait(6);
  expect(tune()).toEqual(pitches('C4 D4 C6 G6 E4 F4'));
});

test('a jingle plays out, once, when the loop is no longer wanted', () => {
  const { jukebox, wait, tune } = playScale();
  jukebox.jingle(FANFARE);
  wait(1);
  jukebox.loop(undefined);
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
