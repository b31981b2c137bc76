import { describe, expect, test } from 'vitest';
import { QUARTER_TURN } from '../../../src/game/comets/bearing.ts';
import { FINE, GRACE } from '../../../src/game/comets/tuning.ts';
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
    [119, 10, false],
    [55, 19, false],
    [54, 100, true],
    [38, 150, true],
    [23, 196, true],
  ])('at range %i pays %i, and is inside the ring: %s', (range, points, near) => {
    const { run, kills } = burn([comet('plain', 900, range)]);
    expect(kills).toMatchObject([{ points, near, double: false }]);
    expect(run.earned[near ? 'near misses' : 'far kills']).toBe(points);
  });

  test('pays by the multiplier that it found', () => {
    expect(burn([comet('plain', 900, 38)], { multiplier: 5 }).run.score).toBe(750);
  });

  test.each([
    [3, 54, 4],
    [5, 55, 3],
    [2, 55, 1],
    [8, 54, 8],
    [1, 55, 1],
  ])('at ×%i and range %i leaves ×%i', (multiplier, range, after) => {
    expect(burn([comet('plain', 900, range)], { multiplier }).run.multiplier).toBe(after);
  });

  test('of a boss’s shot pays nothing and leaves the multiplier, so that stalling gains nothing', () => {
    const { run, kills } = burn([comet('shot', 300, 38), comet('shot', 600, 80)], { multiplier: 4 });
    expect([kills.length, run.score, run.multiplier]).toEqual([2, 0, 4]);
  });
});

describe('two kills', () => {
  test('by both ends at once pay double, and each raises the multiplier', () => {
    const { run, kills } = burn([comet('plain', 900, 38), comet('plain', 2700, 38)]);
    expect(kills).toMatchObject([0, 1].map(() => ({ points: 300, double: true })));
    expect(run).toMatchObject({ score: 600, multiplier: 3, earned: { 'near misses': 300, doubles: 300 } });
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
