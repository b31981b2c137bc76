import { describe, expect, test } from 'vitest';
import { createBot } from '../../../src/bots/index.ts';
import { inField } from '../../../src/game/comets/field.ts';
import { paceOf, WAVES } from '../../../src/game/comets/tuning.ts';
import { writeWave } from '../../../src/game/comets/waves.ts';
import { Button } from '../../../src/game/index.ts';
import { atWave, first, immortal, only, play, seeds, starts } from '../../support/comets-arena.ts';

const WAVE_NUMBERS = seeds(WAVES.count);
const kindsOf = (seed, wave) => writeWave(seed, wave - 1).map(({ kind }) => kind);

test('a wave depends on the seed and its number, and not on how the player got there', () => {
  const played = atWave(1, 7);
  play(played, ({ section }) => section === 3, immortal);
  const jumped = atWave(4, 7);
  play(jumped, 1, () => Button.Fire);
  // Only the wait of a kind's first comet depends on the laser.
  const waveOf = ({ comets, arrivals }) => [comets.map((comet) => ({ ...comet, wait: 0 })), arrivals];
  expect(waveOf(played)).toEqual(waveOf(jumped));
  expect(
    new Set(seeds(20).flatMap((seed) => [6, 7].map((n) => JSON.stringify(writeWave(seed, n))))).size,
  ).toBe(40);
});

test('every fifth wave is a boss, and endless play brings them round again', () => {
  const bosses = seeds(30).flatMap((wave) => {
    const run = atWave(wave);
    play(run, 1);
    return run.boss ? `${wave} ${run.boss.kind}` : [];
  });
  expect(bosses).toEqual(['5 mace', '10 prism', '15 twins', '20 mace', '25 prism', '30 twins']);
});

const DEBUTS = Object.entries({ plain: 1, ice: 2, pod: 3, splitter: 4, curver: 6 });

test.each(DEBUTS)(
  'the first %s is in view for a second before a laser that is left alone meets it',
  (_kind, wave) => {
    for (const [i, start] of starts(36).entries()) {
      const run = atWave(wave, 1 + (i % 7), start);
      play(run, 1);
      const [newcomer] = run.comets;
      const { passes, wait } = newcomer;
      play(run, () => inField(newcomer.at));
      const entered = run.steps;
      play(run, () => newcomer.passes < passes);
      expect(run.steps - entered).toBeGreaterThanOrEqual(60);
      expect(wait).toBeLessThanOrEqual(200);
    }
  },
);

test('the first comet of a run never strikes a player who has yet to press anything', () => {
  const events = seeds(60).flatMap((seed) => play(atWave(1, seed), ({ comets }) => comets[0].passes === 0));
  expect([only('kill', events).length, only('ufo-hit', events)]).toEqual([60, []]);
});

test.each(DEBUTS)('%s is first met in wave %i, alone', (kind, debut) => {
  for (const seed of seeds(10)) {
    expect(WAVE_NUMBERS.find((wave) => kindsOf(seed, wave).includes(kind))).toBe(debut);
    const run = atWave(debut, seed);
    play(run, 1);
    const [newcomer] = run.comets;
    const company = new Set();
    play(run, () => {
      for (const other of run.comets) if (newcomer.passes > 0 && other !== newcomer) company.add(other.kind);
      return newcomer.passes === 0;
    });
    expect([newcomer.kind, ...company]).toEqual([kind]);
  }
});

test('waves send opposed pairs', () => {
  const arrivals = seeds(10).flatMap((seed) => writeWave(seed, 7));
  const paired = arrivals.filter((a) =>
    arrivals.some((b) => b.at === a.at && b.bearing - a.bearing === 1800),
  );
  expect(paired.length).toBeGreaterThan(10);
});

test('when the screen is clear, the next comet is announced at once', () => {
  const run = atWave(7);
  play(run, 5);
  expect(run.arrivals[0].at - run.clock).toBeGreaterThan(10);
  run.comets = [];
  expect(only('warning', play(run, 1))).not.toEqual([]);
});

describe.each([4, 7, 14, 99])('in wave %i', (wave) => {
  test('each comet is marked at the border for 0.75 s before it comes into view', () => {
    const run = atWave(wave);
    const [born, notice] = [new Map(), new Map()];
    const watch = () => {
      for (const comet of run.comets.filter(({ kind }) => kind !== 'piece')) {
        if (!born.has(comet)) born.set(comet, run.steps);
        if (inField(comet.at, 6) && !notice.has(comet)) notice.set(comet, run.steps - born.get(comet));
      }
      return run.rest > 0;
    };
    const warnings = only('warning', play(run, watch, immortal));
    expect(warnings).toHaveLength(kindsOf(1, wave).length);
    expect(warnings.filter(({ x, y }) => ![x, y].some((edge) => edge === 0 || edge === 239))).toEqual([]);
    expect(Math.min(...notice.values())).toBeGreaterThanOrEqual(45);
  });

  test('nothing dies or strikes off the screen', () => {
    const events = seeds(8).flatMap((seed) => play(atWave(wave, seed), ({ rest }) => rest > 0, immortal));
    const placed = events.filter((event) => 'x' in event && event.type !== 'warning');
    expect(placed.length).toBeGreaterThan(50);
    expect(placed.filter((event) => !inField(event))).toEqual([]);
  });
});

test('the last boss brings the ending and a bonus for each shield, and then endless waves', () => {
  const run = atWave(15, 1, { lives: 2 });
  play(run, first('boss-down'), createBot('planner', 1));
  expect(run.cleared).toBe(false);
  const events = play(run, first('warning'));
  expect(events.map(({ type }) => type).slice(0, 3)).toEqual(['ending', 'section', 'warning']);
  expect(events[1].step - events[0].step).toBe(WAVES.endingRest);
  expect(run).toMatchObject({ cleared: true, over: false, section: 15, earned: { shields: 10_000 } });
  expect(Object.values(run.earned).reduce((sum, points) => sum + points)).toBe(run.score);
});

test('the waves keep getting faster and denser, also past the ending', () => {
  const paces = [0, 4, 9, 14, 19, 29, 59].map(paceOf);
  for (const [i, { speed, spacing }] of paces.slice(1).entries()) {
    expect(speed).toBeGreaterThan(paces[i].speed);
    expect(spacing).toBeLessThan(paces[i].spacing);
  }
});

test('from wave 4 to the ending, no wave is over 8% faster than the one before', () => {
  for (const section of WAVE_NUMBERS.slice(3, -1)) {
    expect(paceOf(section).speed / paceOf(section - 1).speed).toBeLessThanOrEqual(1.08);
  }
});
