import { describe, expect, test } from 'vitest';
import { createBot } from '../../../src/bots/index.ts';
import { FINE } from '../../../src/game/comets/tuning.ts';
import { hashRun } from '../../../src/game/index.ts';
import { arena, atWave, comet, only, play, seeds } from '../../support/comets-arena.ts';

/** The buttons of each step. `meddle` may change the run that the bot is shown. */
function buttonsOf(run, bot, steps, meddle = (shown) => shown) {
  const masks = [];
  play(run, steps, () => masks[masks.push(bot(meddle(run))) - 1]);
  return masks;
}

test.each(['human', 'careful', 'planner'])('%s leaves the run as it is, and repeats itself', (name) => {
  const [run, bot] = [atWave(8), createBot(name, 1)];
  const watched = (shown) => {
    const before = hashRun(shown);
    const mask = bot(shown);
    expect(hashRun(shown)).toBe(before);
    return mask;
  };
  expect(buttonsOf(run, watched, 300)).toEqual(buttonsOf(atWave(8), createBot(name, 1), 300));
});

describe.each(['human', 'careful'])('%s', (name) => {
  test('changes its buttons at most six times in any second', () => {
    const masks = buttonsOf(atWave(14), createBot(name, 1), 800);
    const changes = masks.flatMap((mask, i) => (mask === masks[i - 1] ? [] : i));
    expect(changes.length).toBeGreaterThan(10);
    for (const [i, step] of changes.slice(6).entries()) expect(step - changes[i]).toBeGreaterThanOrEqual(60);
  });

  test('answers a sudden comet no sooner than 250 ms, with a spread of ±50 ms', () => {
    const delays = seeds(60).map((seed) => {
      const [run, bot] = [arena([]), createBot(name, seed)];
      const [calm] = buttonsOf(run, bot, 40);
      run.comets.push(comet('plain', run.bearing - 100, 85, { speed: FINE }));
      return buttonsOf(run, bot, 60).findIndex((mask) => mask !== calm);
    });
    expect(Math.min(...delays)).toBeGreaterThanOrEqual(15);
    expect(Math.max(...delays) - Math.min(...delays)).toBe(6);
  });

  test.each([8, 15])('uses nothing in wave %i that is yet to be shown', (wave) => {
    const onScreen = ({ bearing, heading, section, comets, boss }) => ({
      stage: 'comets',
      mode: 'arcade',
      ...{ bearing, heading, section },
      comets: comets.map((each) => (each.wait > 0 ? { ...each, curl: 0 } : each)),
      boss: boss && { ...boss, station: 0, random: undefined },
    });
    const masks = (meddle) => buttonsOf(atWave(wave), createBot(name, 1), 500, meddle);
    expect(masks(onScreen)).toEqual(masks());
  });

  test('spares the first pod', () => {
    const docked = seeds(3).flatMap((seed) =>
      only('pod-docked', play(atWave(3, seed), 400, createBot(name, seed))),
    );
    expect(docked).toHaveLength(3);
  });
});

test('human lets comets into the ring, and careful does not', () => {
  const nearShare = (name) => {
    const kills = seeds(2).flatMap((seed) => only('kill', play(atWave(8, seed), 800, createBot(name, seed))));
    return kills.filter(({ near }) => near).length / kills.length;
  };
  expect(nearShare('human')).toBeGreaterThan(0.75);
  expect(nearShare('careful')).toBeLessThan(0.35);
});
