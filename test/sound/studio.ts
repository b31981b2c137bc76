/** Runs in a page: renders the game's sound through an OfflineAudioContext, and measures it. */

import { lengthOf, PLAIN, secondsPerBar } from '../../src/sound/arrangement.ts';
import { CUES } from '../../src/sound/effects.ts';
import { startEngine } from '../../src/sound/engine.ts';
import { createMixer, setVolume } from '../../src/sound/mixer.ts';
import { createMusic } from '../../src/sound/music.ts';
import { createReactions } from '../../src/sound/reactions.ts';
import { JINGLES, LOOPS } from '../../src/sound/songs/index.ts';
import { EVERY_EFFECT } from './every-effect.ts';

const RATE = 32_000;
/** Seconds between calls of a take, which is told how many have passed. */
const TICK = 0.25;

async function render(seconds, begin, volume = 10) {
  const context = new OfflineAudioContext(1, seconds * RATE, RATE);
  const mixer = createMixer(context);
  setVolume(mixer, 'effects', volume);
  setVolume(mixer, 'music', volume);
  const take = begin(mixer);
  for (let tick = 1; tick * TICK < seconds - 0.01; tick++) {
    context.suspend(tick * TICK).then(() => {
      take(tick);
      context.resume();
    });
  }
  return (await context.startRendering()).getChannelData(0);
}

function measure(samples, from = 0, to = samples.length / RATE) {
  let [peak, energy, jump, cycles, last] = [0, 0, 0, 0, 0];
  for (let i = from * RATE + 1; i < to * RATE; i++) {
    peak = Math.max(peak, Math.abs(samples[i]));
    jump = Math.max(jump, Math.abs(samples[i] - samples[i - 1]));
    energy += samples[i] ** 2;
    if (samples[i - 1] <= 0 && samples[i] > 0) cycles++;
    if (Math.abs(samples[i]) > 0.01) last = i / RATE;
  }
  return {
    peak,
    jump,
    last,
    decibels: 10 * Math.log10(energy / (to - from) / RATE),
    hertz: cycles / (to - from),
  };
}

async function measureEach(table, renderOne) {
  const results = {};
  for (const [name, each] of Object.entries(table)) results[name] = measure(await renderOne(each));
  return results;
}

const playOnce = (tones) => (mixer) => (tick) =>
  tick === 1 && mixer.synth.play(tones, mixer.effects, mixer.context.currentTime);

/** `during` is told the tick, and may play effects over the music. */
function playSong(song, multiplier, during) {
  return (mixer) => {
    const music = createMusic();
    const react = createReactions(music.nextTick);
    music.loop(song);
    music.setMultiplier(multiplier);
    music.update(mixer);
    return (tick) => {
      during?.(tick, { mixer, music, react });
      music.update(mixer);
    };
  };
}

const SONGS = Object.fromEntries(
  Object.entries({ ...LOOPS, ...JINGLES }).flatMap(([name, songs]) =>
    [songs].flat().map((song, i) => [`${name} ${i}`, song]),
  ),
);

/** The first eight bars of each. */
export const songs = (multiplier = PLAIN) =>
  measureEach(SONGS, (song) =>
    render(Math.floor(Math.min(8, lengthOf(song)) * secondsPerBar(song)), playSong(song, multiplier)),
  );

/** What each multiplier adds to the one before it, in the first bars of a stage's song. */
export async function additions(name, multipliers) {
  const takes = [];
  for (const multiplier of multipliers) takes.push(await render(4, playSong(LOOPS[name][0], multiplier)));
  return takes.slice(1).map((take, i) => measure(take.map((sample, at) => sample - takes[i][at])));
}

/** How the music after a hit at 2 s differs from music that was never above ×1. */
export async function hit() {
  const [song] = LOOPS.comets;
  const cold = await render(4, playSong(song, 1));
  const hot = await render(
    4,
    playSong(song, 16, (tick, { music }) => tick === 8 && music.setMultiplier(1)),
  );
  const extra = hot.map((sample, at) => sample - cold[at]);
  return { before: measure(extra, 1, 2), after: measure(extra, 2.125, 4) };
}

/** The music alone, ducked at 1 s, beside the same music left as it is. */
export async function ducking() {
  const [song] = LOOPS.ridge;
  const plain = await render(3, playSong(song, 8));
  const ducked = await render(
    3,
    playSong(song, 8, (tick, { mixer }) => tick === 4 && mixer.duck(0.25)),
  );
  const drop = (from, to) => measure(plain, from, to).decibels - measure(ducked, from, to).decibels;
  return { during: drop(1.0625, 1.25), after: drop(2, 3) };
}

export const effects = (names = Object.keys(EVERY_EFFECT)) =>
  measureEach(Object.fromEntries(names.map((name) => [name, EVERY_EFFECT[name]])), (tones) =>
    render(2, playOnce(tones)),
  );

export const everythingAtOnce = async () =>
  measure(await render(2, playOnce(Object.values(EVERY_EFFECT).flat())));

export const cueAt = async (volume) => measure(await render(1, playOnce(CUES.go), volume));

/** The pitch of a warning's first beep. */
export async function warningHertz(multiplier) {
  const react = createReactions((now) => now);
  const samples = await render(
    1,
    (mixer) => (tick) => tick === 1 && react(mixer, [{ type: 'warning' }], multiplier),
  );
  return measure(samples, 0.255, 0.305).hertz;
}

/** The engine idles, jumps to full power at 1 s, and stops at 2.5 s. */
export async function flight() {
  const samples = await render(3, (mixer) => {
    const engine = startEngine(mixer, 0);
    return (tick) => ({ 4: () => engine.setPower(100), 10: engine.stop })[tick]?.();
  });
  const [idle, full, stopped] = [
    measure(samples, 0.5, 1),
    measure(samples, 2, 2.5),
    measure(samples, 2.75, 3),
  ];
  return { idle, full, stopped, whole: measure(samples) };
}
