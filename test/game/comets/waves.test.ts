import { describe, expect, test } from 'vitest';
import { createBot } from '../../../src/bots/index.ts';
import { inField } from '../../../src/game/comets/field.ts';
import { paceOf, WAVES } from '../../../src/game/comets/tuning.ts';
import { dueOf, seededWave } from '../../../src/game/comets/waves.ts';
import { Button } from '../../../src/game/index.ts';
import { atWave, first, immortal, only, play, seeds, typesOf, won } from '../../support/comets-arena.ts';

const WAVE_NUMBERS = seeds(WAVES.count);
const kindsOf = (seed, wave) => seededWave(seed, wave - 1).arrivals.map(({ kind }) => kind);

test('a wave depends on the seed and its number, and not on how the player got there', () => {
  const played = atWave(1, 7);
  play(played, ({ section }) => section === 3, immortal);
  const jumped = atWave(4, 7);
  play(jumped, 1, () => Button.Fire);
  expect([played.comets, played.arrivals]).toEqual([jumped.comets, jumped.arrivals]);
  const waves = seeds(20).flatMap((seed) => [0, 6, 7].map((n) => JSON.stringify(seededWave(seed, n))));
  expect(new Set(waves).size).toBe(60);
});

test('a wave lasts as long however early its comets are burnt, so a ghost keeps in step', () => {
  const [careful, idle] = [createBot('careful', 1), immortal].map((player) => {
    const run = atWave(1);
    play(run, won(1), player);
    return run.steps;
  });
  expect(careful).toBe(idle);
});

test('every fifth wave is a boss, and endless play brings them round again', () => {
  const bosses = seeds(30).flatMap((wave) => {
    const run = atWave(wave);
    play(run, 1);
    return run.boss ? `${wave} ${run.boss.kind}` : [];
  });
  expect(bosses).toEqual(['5 mace', '10 prism', '15 twins', '20 mace', '25 prism', '30 twins']);
});

test('wave 1 cannot be won without a reversal, though its first comet is a near miss for doing nothing', () => {
  for (const seed of [...seeds(60), 0, 2 ** 32 - 1]) {
    const run = atWave(1, seed);
    const fates = typesOf(play(run, first('over'))).filter(
      (type) => type === 'near-miss' || type === 'ufo-hit',
    );
    expect([run.section, run.lives, fates[0]], `seed ${seed}`).toEqual([0, 0, 'near-miss']);
  }
});

test.each(Object.entries({ ice: 2, pod: 3, splitter: 4, curver: 6 }))(
  '%s is first met in wave %i, where it hangs in view for a second and is due well before any other',
  (kind, debut) => {
    for (const seed of seeds(4)) {
      expect(WAVE_NUMBERS.find((wave) => kindsOf(seed, wave).includes(kind))).toBe(debut);
      const run = atWave(debut, seed);
      play(run, 1);
      const [newcomer] = run.comets;
      expect([newcomer.kind, inField(newcomer.at, -10), newcomer.wait >= 60]).toEqual([kind, true, true]);
      const [due, ...others] = seededWave(seed, debut - 1).arrivals.map((arrival) => dueOf(arrival).time);
      expect(Math.min(...others) - due).toBeGreaterThanOrEqual(100);
    }
  },
);

test('waves send opposed pairs', () => {
  const arrivals = seeds(20).flatMap((seed) => seededWave(seed, 7).arrivals);
  const paired = arrivals.filter((a) =>
    arrivals.some((b) => b.at === a.at && b.bearing - a.bearing === 1800),
  );
  expect(paired.length).toBeGreaterThan(10);
});

describe.each([7, 14, 99])('in wave %i', (wave) => {
  test('each comet is marked at the border for 0.75 s before it comes into view', () => {
    const run = atWave(wave);
    const [born, notice] = [new Map(), new Map()];
    const watch = () => {
      for (const comet of run.comets.filter(({ kind }) => kind !== 'piece')) {
        if (!born.has(comet)) born.set(comet, run.steps);
        if (inField(comet.at, 6) && !notice.has(comet)) notice.set(comet, run.steps - born.get(comet));
      }
      return won(wave)(run);
    };
    const warnings = only('warning', play(run, watch, immortal)).filter(({ step }) => step < run.steps);
    expect(warnings).toHaveLength(kindsOf(1, wave).length);
    expect(warnings.filter(({ x, y }) => ![x, y].some((edge) => edge === 0 || edge === 239))).toEqual([]);
    expect(Math.min(...notice.values())).toBeGreaterThanOrEqual(45);
  });

  test('nothing dies or strikes off the screen', () => {
    const events = seeds(3).flatMap((seed) => play(atWave(wave, seed), won(wave), immortal));
    const placed = events.filter((event) => 'x' in event && event.type !== 'warning');
    expect(placed.length).toBeGreaterThan(50);
    expect(placed.filter((event) => !inField(event))).toEqual([]);
  });
});

test('the last boss brings the ending and a bonus for each shield, then a bargain, and endless waves', () => {
  const run = atWave(15, 1, { lives: 2, grace: 100_000 });
  play(run, first('boss-down'), createBot('careful', 1));
  expect(run.cleared).toBe(false);
  run.multiplier = 4;
  const events = play(run, first('section')).filter(({ type }) => /ending|offered|section/.test(type));
  expect(typesOf(events)).toEqual(['ending', 'bargain-offered', 'section']);
  expect(events[1].step - events[0].step).toBe(WAVES.endingRest);
  expect(run).toMatchObject({ cleared: true, over: false, section: 15, earned: { shields: 4000 } });
  expect(Object.values(run.earned).reduce((sum, points) => sum + points)).toBe(run.score);
});

test('the waves keep getting faster and denser, also past the ending', () => {
  const paces = [0, 4, 9, 14, 19, 29, 59].map(paceOf);
  for (const [i, { speed, spacing }] of paces.slice(1).entries()) {
    expect(speed).toBeGreaterThan(paces[i].speed);
    expect(spacing).toBeLessThan(paces[i].spacing);
  }
});

test('the pace has no wall: no wave is over an eighth faster or denser than the one before', () => {
  for (const section of seeds(40)) {
    const [before, now] = [paceOf(section - 1), paceOf(section)];
    expect(Math.max(now.speed / before.speed, before.spacing / now.spacing)).toBeLessThanOrEqual(1.125);
  }
});
