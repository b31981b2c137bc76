import { describe, expect, test } from 'vitest';
import { QUARTER_TURN } from '../../../src/game/comets/field.ts';
import { FINE, GRACE, SCORE } from '../../../src/game/comets/tuning.ts';
import { adviceWords } from '../../../src/words/rules.ts';
import { arena, comet, first, only, play } from '../../support/comets-arena.ts';

/** Lets the laser sweep over these comets. */
function burn(comets, changes = {}) {
  const run = arena(comets, changes);
  return { run, kills: only('kill', play(run, 100)) };
}

/** A comet that strikes in so many steps, behind the laser. */
const strikingIn = (steps) => comet('plain', 2700, 22 + steps, { speed: FINE });

describe('a kill', () => {
  test.each([
    [32, 'near', 100],
    [13, 'near', 138],
    [12, 'close', 300],
    [5, 'close', 405],
    [4, 'razor', 1000],
    [1, 'razor', 1375],
  ])('%i px from the shield is a %s, and pays %i', (gap, grade, points) => {
    const run = arena([comet('plain', 900, 22 + gap)]);
    const events = play(run, 100);
    expect(only('near-miss', events)).toMatchObject([{ x: 142 + gap, y: 120, gap, grade, points }]);
    expect(only('kill', events)).toMatchObject([{ points, near: true, double: false }]);
    expect(run).toMatchObject({ score: points, earned: { 'near misses': points } });
    expect(run.grades).toEqual({ near: 0, close: 0, razor: 0, [grade]: 1 });
  });

  test('is graded by the exact distance between the pixels drawn, rounded up, on any bearing', () => {
    for (let bearing = 200; bearing < 1000; bearing += 13) {
      const [{ x, y, gap }] = only(
        'near-miss',
        play(arena([comet('plain', bearing, 24 + (bearing % 29))]), 100),
      );
      expect(gap).toBe(Math.ceil(Math.hypot(x - 120, y - 120) - 22));
    }
  });

  test('in the very step in which the comet touches is a razor of 0 px', () => {
    const events = play(arena([comet('plain', 0, 23, { speed: FINE })]), 5);
    expect(only('near-miss', events)).toMatchObject([{ gap: 0, points: 1500 }]);
    expect(only('ufo-hit', events)).toEqual([]);
  });

  test.each([55, 119])('at range %i is outside the ring, and pays 10', (range) => {
    const { run, kills } = burn([comet('plain', 900, range)]);
    expect(kills).toMatchObject([{ points: 10, near: false }]);
    expect(run).toMatchObject({ earned: { 'far kills': 10 }, grades: { near: 0 } });
  });

  test('pays by the multiplier that it found', () => {
    expect(burn([comet('plain', 900, 54)], { multiplier: 5 }).run.score).toBe(500);
  });

  test.each([
    [3, 54, 4],
    [5, 55, 4],
    [1, 55, 1],
    [8, 54, 8],
    [8, 27, 8],
    [12, 27, 12],
    [3, 26, 5],
    [8, 26, 10],
    [15, 26, 16],
  ])('at ×%i and range %i leaves ×%i', (multiplier, range, after) => {
    expect(burn([comet('plain', 900, range)], { multiplier, ebb: SCORE.ebb }).run.multiplier).toBe(after);
  });

  test('of a boss’s shot pays nothing and leaves the multiplier, so that stalling gains nothing', () => {
    const { run, kills } = burn([comet('shot', 300, 38), comet('shot', 600, 80)], { multiplier: 4 });
    expect([kills.length, run.score, run.multiplier]).toEqual([2, 0, 4]);
  });
});

describe('what razors add to the multiplier', () => {
  test('ebbs by a level every 3 s, down to ×8', () => {
    const run = arena([comet('plain', 0, 25)], { multiplier: 9, ebb: 50 });
    const levels = only('multiplier', play(run, 1000)).map(({ level, step }) => [level, step - 2]);
    expect(levels).toEqual([
      [11, 0],
      [10, 180],
      [9, 360],
      [8, 540],
    ]);
  });

  test('stays through the rest after a boss', () => {
    const run = arena([], { multiplier: 12, ebb: 1, part: 'rest' });
    expect(play(run, 400)).toEqual([]);
  });
});

describe('two kills', () => {
  test('by both ends at once pay double, and each raises the multiplier', () => {
    const { run, kills } = burn([comet('plain', 900, 38), comet('plain', 2700, 38)]);
    expect(kills).toMatchObject([0, 1].map(() => ({ points: 264, double: true })));
    expect(run).toMatchObject({ score: 528, multiplier: 3, earned: { 'near misses': 264, doubles: 264 } });
  });

  test.each([
    ['by one end at once', 900],
    ['by both ends, one after the other', 2750],
  ])('%s do not', (_how, bearing) => {
    const { kills } = burn([comet('plain', 900, 38), comet('plain', bearing, 38)]);
    expect(kills.map(({ double }) => double)).toEqual([false, false]);
  });
});

describe('a hit', () => {
  test('costs a shield and the multiplier, when the comet only touches', () => {
    const run = arena([strikingIn(5)], { multiplier: 6 });
    expect(only('ufo-hit', play(run, 4))).toEqual([]);
    expect(only('ufo-hit', play(run, 1))).toMatchObject([{ x: 104, y: 120 }]);
    expect(run).toMatchObject({ lives: 2, multiplier: 1, over: false });
  });

  test.each([
    [GRACE - 1, 'glance', 2],
    [GRACE, 'ufo-hit', 1],
  ])('gives grace: another %i steps later is a %s', (later, type, lives) => {
    const run = arena([strikingIn(1), strikingIn(1 + later)], { bearing: 1200 });
    expect(play(run, GRACE + 10).map((event) => event.type)).toEqual(['ufo-hit', type]);
    expect(run.lives).toBe(lives);
  });

  test('gives grace for long enough to turn the laser to any bearing', () => {
    const run = arena([strikingIn(1)], { bearing: 1200 });
    play(run, first('ufo-hit'));
    const { bearing } = run;
    play(run, ({ grace }) => grace === 0);
    expect(run.bearing - bearing).toBeGreaterThanOrEqual(QUARTER_TURN);
  });

  test('on the last shield ends the run', () => {
    const run = arena([strikingIn(5)], { lives: 1 });
    expect(play(run, first('over')).map(({ type }) => type)).toEqual(['ufo-hit', 'over']);
    expect(run).toMatchObject({ lives: 0, over: true });
  });
});

test.each([
  ['ice', 2700, 'Ice takes two passes'],
  ['piece', 2700, 'Burn splitters inside the ring'],
  ['plain', 3300, 'It was behind the laser: reverse'],
  ['plain', 270, 'A hair late: turn in sooner'],
  ['plain', 700, 'Turn to the next comet sooner'],
])('a run lost to %s at bearing %i is told "%s"', (kind, bearing, advice) => {
  const run = arena([comet(kind, bearing, 25, { speed: FINE })], { lives: 1 });
  expect(adviceWords(run)).toBeUndefined();
  play(run, first('over'));
  expect(adviceWords(run)).toBe(advice);
});
