/** Runs in a page: renders the game's sound through an OfflineAudioContext, and measures it. */

import { CUES, EFFECTS, effectOf } from '../../src/sound/effects.ts';
import { startEngine } from '../../src/sound/engine.ts';
import { createMixer, setVolume } from '../../src/sound/mixer.ts';
import { startPlayback } from '../../src/sound/player.ts';
import { createReactions } from '../../src/sound/reactions.ts';
import { lengthOf } from '../../src/sound/arrangement.ts';
import { JINGLES, LOOPS } from '../../src/sound/songs/index.ts';

const RATE = 32_000;
/** Seconds between calls of a take, which is told how many have passed. */
const TICK = 0.25;
const EVERY_EFFECT = {
  ...CUES,
  ...Object.fromEntries(Object.keys(EFFECTS).map((type) => [type, effectOf({ type, closeness: 1 })])),
};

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
  let [peak, energy, jump, cycles] = [0, 0, 0, 0];
  for (let i = from * RATE + 1; i < to * RATE; i++) {
    peak = Math.max(peak, Math.abs(samples[i]));
    jump = Math.max(jump, Math.abs(samples[i] - samples[i - 1]));
    energy += samples[i] ** 2;
    if (samples[i - 1] <= 0 && samples[i] > 0) cycles++;
  }
  return { peak, jump, decibels: 10 * Math.log10(energy / (to - from) / RATE), hertz: cycles / (to - from) };
}

async function measureEach(table, renderOne) {
  const results = {};
  for (const [name, each] of Object.entries(table)) results[name] = measure(await renderOne(each));
  return results;
}

const playOnce = (tones) => (mixer) => (tick) =>
  tick === 1 && mixer.synth.play(tones, mixer.effects, mixer.context.currentTime);

export const songs = () =>
  measureEach({ ...LOOPS, ...JINGLES }, (song) =>
    render(Math.floor(lengthOf(song)), (mixer) => startPlayback(mixer, song, false, 0).advance),
  );

export const effects = () => measureEach(EVERY_EFFECT, (tones) => render(2, playOnce(tones)));

export const everythingAtOnce = async () =>
  measure(await render(2, playOnce(Object.values(EVERY_EFFECT).flat())));

export const cueAt = async (volume) => measure(await render(1, playOnce(CUES.go), volume));

/** The pitch of a warning's first beep. */
export async function warningHertz(multiplier) {
  const react = createReactions();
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
