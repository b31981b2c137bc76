import { describe, expect, test } from 'vitest';
import { Button, step } from '../../../src/game/index.ts';
import { FLIGHT, PASS, REACH } from '../../../src/game/ridge/index.ts';
import {
  corners,
  GROUND,
  hold,
  ofType,
  overPlain,
  place,
  runOn,
  until,
  upTo,
} from '../../support/ridge-runs.ts';

const { Up, Down, Left, Right } = Button;

/** A level plane that will pass `gap` pixels over a peak every 160 px, and out of the zone in between. */
function overPeaks(gap, more = {}, speed = FLIGHT.cruise) {
  const ground = upTo(24).flatMap((i) =>
    corners([160 * i + 70, GROUND], [160 * i + 80, 187], [160 * i + 90, GROUND]),
  );
  return place(runOn({ ground, ...more }), 30, 187 - REACH.y - gap, speed);
}

describe('skimming', () => {
  function payFor(gap, speed, buttons) {
    const run = overPlain(gap, speed);
    while (run.plane.x < 90) step(run, buttons);
    return run.earned.skimming;
  }

  test('it pays within 10 px of rock, and more within each grade', () => {
    expect([11, 10, 8, 7, 5, 4, 3, 2].map((gap) => payFor(gap, 75, 0))).toEqual([
      0, 9, 9, 36, 36, 72, 72, 144,
    ]);
  });

  test('the same stretch pays more when it is flown faster', () => {
    const [slow, cruise, fast] = [payFor(3, 47, Left), payFor(3, 75, 0), payFor(3, 110, Right)];
    expect(slow / cruise).toBeCloseTo(47 / 75, 1);
    expect(fast / cruise).toBeCloseTo(110 / 75, 1);
  });

  test('the points of one stay in the zone are counted as they come', () => {
    const run = overPlain(3);
    hold(run, 0, 30);
    expect(run).toMatchObject({ gap: 3, closeness: 3, skimPoints: 30, score: 30, pass: { gap: 3 } });
    hold(run, Up, 30);
    expect(run).toMatchObject({ gap: null, closeness: 0, skimPoints: 0, pass: null });
  });
});

describe('a pass', () => {
  test.each([
    [1, 'razor', 200],
    [2, 'razor', 200],
    [3, 'close', 60],
    [4, 'close', 60],
    [5, 'near', 20],
    [7, 'near', 20],
  ])('with a least gap of %i px is graded %s, and pays %i times the multiplier', (gap, grade, pay) => {
    const run = Object.assign(overPeaks(gap), { multiplier: 3 });
    expect(ofType(hold(run, 0, 70), 'near-miss')).toMatchObject([{ gap, grade, points: 3 * pay }]);
    expect(run).toMatchObject({ grades: { [grade]: 1 }, earned: { 'near misses': 3 * pay } });
  });

  test('with 8 px has no grade', () => {
    expect(ofType(hold(overPeaks(8), 0, 300), 'near-miss')).toEqual([]);
  });

  test('is paid within a fifth of a second of clearing the peak', () => {
    const run = overPeaks(1);
    until(run, 0, 'near-miss');
    expect(run.plane.x - 80).toBeLessThan(FLIGHT.cruise / 5 + REACH.x);
  });

  test('pays by its speed', () => {
    expect(until(overPeaks(1, {}, FLIGHT.fast), Right, 'near-miss').points).toBe(293);
  });

  test('pays triple in a golden tunnel, as skimming does, and not outside it', () => {
    const [inside, outside] = [180, 150].map((row) =>
      overPeaks(3, { tunnels: [corners([0, row], [200, row])] }),
    );
    for (const run of [inside, outside]) hold(run, 0, 70);
    expect(outside.earned.tunnels).toBe(0);
    expect(inside.earned.tunnels).toBe(inside.score);
    expect(inside.score / outside.score).toBeCloseTo(3, 1);
  });

  test('one height held over level ground is only one', () => {
    expect(ofType(hold(overPlain(1), 0, 900), 'near-miss')).toHaveLength(1);
  });

  test('jiggling earns no more than one in 48 px', () => {
    const run = overPlain(2, FLIGHT.slow);
    const paidAt = upTo(1200).flatMap((i) => {
      const events = step(run, Left | [Up, Down, Down, Up][Math.floor(i / 6) % 4]);
      return ofType(events, 'near-miss').map(() => run.plane.x);
    });
    expect(run.scrapes).toBe(0);
    expect(paidAt.length).toBeGreaterThan(10);
    expect(Math.min(...paidAt.slice(1).map((x, i) => x - paidAt[i]))).toBeGreaterThanOrEqual(PASS.spacing);
  });

  test('one that is under way at the finish is paid', () => {
    const run = place(runOn({ finish: 40 }), 0, GROUND - REACH.y - 1);
    until(run, 0, 'over');
    expect(run.grades.razor).toBe(1);
  });
});

describe('the multiplier', () => {
  test('skimming within a graded gap raises it to ×8 and no further', () => {
    const [close, wide] = [overPlain(4), overPlain(8)];
    for (const run of [close, wide]) hold(run, 0, 1700);
    expect([close.multiplier, wide.multiplier]).toEqual([8, 1]);
  });

  test('close passes stop at ×8, and each razor adds one up to ×16', () => {
    const levels = (run) => ofType(hold(run, 0, 1700), 'multiplier').map(({ level }) => level);
    const from = (multiplier, gap) => Object.assign(overPeaks(gap), { multiplier });
    expect(Math.max(...levels(from(7, 3)))).toBe(8);
    expect(levels(from(1, 1)).slice(0, 3)).toEqual([2, 3, 4]);
    expect(levels(from(12, 1))).toEqual([13, 14, 15, 16]);
  });

  test('without razors it ebbs back to ×8, one every 4 s', () => {
    const run = Object.assign(overPlain(4), { multiplier: 11 });
    expect(upTo(5).map(() => hold(run, 0, PASS.ebbSteps) && run.multiplier)).toEqual([10, 9, 8, 8, 8]);
  });

  test.each([
    [20, 5],
    [21, 3],
  ])('with %i px of air, ×5 is ×%i after 2 s', (gap, level) => {
    const run = Object.assign(overPlain(gap), { multiplier: 5 });
    hold(run, 0, 120);
    expect(run.multiplier).toBe(level);
  });
});
