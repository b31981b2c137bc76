import { describe, expect, test } from 'vitest';
import { createSight } from '../../../src/bots/comets/sight.ts';
import { createBot } from '../../../src/bots/index.ts';
import { PRACTISED } from '../../../src/bots/limits.ts';
import { inField } from '../../../src/game/comets/field.ts';
import { FINE } from '../../../src/game/comets/tuning.ts';
import { hashRun } from '../../../src/game/index.ts';
import { createRandom } from '../../../src/game/random.ts';
import { arena, atWave, comet, only, play, seeds, won } from '../../support/comets-arena.ts';

/** The buttons of each step. `meddle` may change the run that the bot is shown. */
function buttonsOf(run, bot, steps, meddle = (shown) => shown) {
  const masks = [];
  play(run, steps, () => masks[masks.push(bot(meddle(run))) - 1]);
  return masks;
}

/** One for each comet, since a bot keeps track of which is which. */
const standIns = new WeakMap();

/** The run with all that the screen does not show left out or made wrong. */
function scrambled({ bearing, heading, terms, comets, boss, steps }) {
  const noise = 1 + ((steps * 37) % 101);
  const hide = (each) => {
    const motion = { speed: 9 * noise, curl: noise - 50 };
    const place = { range: noise * FINE, knock: noise, at: { x: -noise, y: noise }, from: undefined };
    if (!standIns.has(each)) standIns.set(each, {});
    const shown = Object.assign(standIns.get(each), each);
    if (!inField(each.at)) return Object.assign(shown, motion, place);
    return each.wait > 0 ? Object.assign(shown, motion) : shown;
  };
  const hidden = { comets: comets.map(hide), boss: boss && { ...boss, station: noise, random: undefined } };
  return { stage: 'comets', mode: 'arcade', bearing, heading, terms, ...hidden };
}

test.each(['human', 'careful', 'planner'])('%s leaves the run as it is, and repeats itself', (name) => {
  const [run, bot] = [atWave(2), createBot(name, 1)];
  const watched = (shown) => {
    const before = hashRun(shown);
    const mask = bot(shown);
    expect(hashRun(shown)).toBe(before);
    return mask;
  };
  expect(buttonsOf(run, watched, 200)).toEqual(buttonsOf(atWave(2), createBot(name, 1), 200));
});

describe.each(['human', 'careful'])('%s', (name) => {
  test('changes its buttons at most six times in any second', () => {
    const masks = buttonsOf(atWave(14), createBot(name, 1), 800);
    const changes = masks.flatMap((mask, i) => (mask === masks[i - 1] ? [] : i));
    expect(changes.length).toBeGreaterThan(10);
    for (const [i, step] of changes.slice(6).entries()) expect(step - changes[i]).toBeGreaterThanOrEqual(60);
  });

  test('reacts to a sudden comet no sooner than 250 ms, with a spread of ±50 ms', () => {
    const delays = seeds(30).map((seed) => {
      const [run, bot] = [
        arena([]),
        createBot(name, seed, { ...PRACTISED, blur: { bearing: 0, height: 0 } }),
      ];
      const [calm] = buttonsOf(run, bot, 40);
      run.comets.push(comet('plain', run.bearing - 100, 85, { speed: FINE }));
      return buttonsOf(run, bot, 60).findIndex((mask) => mask !== calm);
    });
    expect(Math.min(...delays)).toBeGreaterThanOrEqual(15);
    expect(Math.max(...delays) - Math.min(...delays)).toBe(6);
  });

  test.each([8, 15])('uses nothing in wave %i that the screen does not show', (wave) => {
    const masks = (meddle) => buttonsOf(atWave(wave), createBot(name, 1), 300, meddle);
    expect(masks(scrambled)).toEqual(masks());
  });

  test('lets splitters into the ring, since pieces are the greater danger', () => {
    const events = seeds(2).flatMap((seed) => play(atWave(13, seed), won(13), createBot(name, seed)));
    const splitters = only('kill', events).filter(({ kind }) => kind === 'splitter');
    expect(only('split', events).length).toBeLessThan(splitters.length / 4);
  });

  test('spares the first pod', () => {
    const docked = seeds(2).flatMap((seed) =>
      only('pod-docked', play(atWave(3, seed), 550, createBot(name, seed))),
    );
    expect(docked).toHaveLength(2);
  });
});

test('human lets plain comets into the ring, and careful does not', () => {
  const nearShare = (name) => {
    const events = seeds(2).flatMap((seed) => play(atWave(7, seed), 800, createBot(name, seed)));
    const kills = only('kill', events).filter(({ kind }) => kind === 'plain');
    return kills.filter(({ near }) => near).length / kills.length;
  };
  expect(nearShare('human')).toBeGreaterThan(0.75);
  expect(nearShare('careful')).toBeLessThan(0.35);
});

test('eyes misjudge each bearing by about 2°, and by the same for as long as the comet is there', () => {
  const run = arena(seeds(400).map(() => comet('plain', 900, 80)));
  const see = createSight(PRACTISED, createRandom(1), []);
  const errors = () => see(run).targets.map(({ bearing }) => (bearing - 900) / 10);
  const once = errors();
  expect(Math.hypot(...once) / Math.sqrt(once.length)).toBeCloseTo(2, 0);
  expect(errors()).toEqual(once);
});
