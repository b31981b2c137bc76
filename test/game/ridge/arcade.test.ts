import { describe, expect, test } from 'vitest';
import { Button, createRun, hashRun, step } from '../../../src/game/index.ts';
import { createRandom, roll } from '../../../src/game/random.ts';
import { REACH } from '../../../src/game/ridge/hull.ts';
import { enginePower } from '../../../src/game/ridge/index.ts';
import { AIRFIELD } from '../../../src/game/ridge/landing.ts';
import { shelfOf } from '../../../src/game/ridge/layout.ts';
import { pieceOf } from '../../../src/game/ridge/terrain.ts';
import { FLIGHT, FUEL, LANDING, RANGE, SKIM } from '../../../src/game/ridge/tuning.ts';
import { hold, ofType, place, runAt, until, upTo } from '../../support/ridge-runs.ts';

const { Up, Down, Left, Right } = Button;

/** A plane with `gap` pixels between its wing tip and the long level ground before the first section. */
const overPlain = (gap, speed) => place(runAt(0), -3000, shelfOf(1, 0) - REACH.y - gap, speed);

describe('flight', () => {
  test.each([
    [Left, 47],
    [0, 75],
    [Right, 110],
  ])('with buttons %i the plane settles at %i px a second', (buttons, speed) => {
    const run = overPlain(20);
    hold(run, buttons, 30);
    const { x } = run.plane;
    hold(run, buttons, 60);
    expect(run.plane.x - x).toBe(speed);
  });

  test('a climb has weight: it takes 8 steps to reach 60 px a second', () => {
    const run = overPlain(20);
    const rates = upTo(9).map(() => step(run, Up) && -run.flight.descent);
    expect(rates).toEqual([8, 16, 24, 32, 40, 48, 56, 60, 60]);
  });

  test('the plane cannot leave by the top of the screen', () => {
    const run = overPlain(20);
    hold(run, Up, 300);
    expect(run.plane.y).toBe(FLIGHT.ceiling);
  });
});

describe('skimming', () => {
  function payFor(gap, speed, buttons) {
    const run = overPlain(gap, speed);
    while (run.plane.x < -3000 + 140) step(run, buttons);
    return run.score;
  }

  test('it pays within 12 px of rock, and more in each closer band', () => {
    expect([13, 12, 8, 7, 4, 3, 1].map((gap) => payFor(gap, 75, 0))).toEqual([0, 56, 56, 112, 112, 224, 224]);
  });

  test('the same stretch pays more when it is flown faster', () => {
    const [slow, cruise, fast] = [payFor(5, 47, Left), payFor(5, 75, 0), payFor(5, 110, Right)];
    expect(slow / cruise).toBeCloseTo(47 / 75, 1);
    expect(fast / cruise).toBeCloseTo(110 / 75, 1);
  });

  test('the multiplier gains one for each 150 px, up to its top, and multiplies the pay', () => {
    const run = overPlain(10);
    expect(until(run, 0, 'multiplier')).toEqual({ type: 'multiplier', level: 2, rose: true });
    expect(run).toMatchObject({ plane: { x: -3000 + 150 }, score: 60 });
    until(run, 0, 'multiplier');
    expect(run.score).toBe(60 + 120);
    hold(run, 0, 1200);
    expect(run.multiplier).toBe(SKIM.maxMultiplier);
  });

  test.each([
    [24, 5],
    [25, 3],
  ])('with %i px of air, a multiplier of 5 is %i after 1.4 s', (gap, level) => {
    const run = Object.assign(overPlain(gap), { multiplier: 5 });
    hold(run, 0, 84);
    expect(run.multiplier).toBe(level);
  });

  test('the tight route of a fork pays triple, and the roomy one does not', () => {
    const { origin, lodes } = pieceOf(1, 17);
    const [{ left, mouth }] = lodes;
    const inTunnel = place(runAt(17), origin.x + left + 4, mouth);
    const [{ closeness }] = ofType(step(inTunnel, 0), 'skim');
    const rate = (SKIM.bands[closeness - 1].pay * 75) / 600;
    expect(inTunnel.earned).toMatchObject({ tunnels: Math.floor(3 * rate), skimming: 0 });

    const above = place(runAt(17), origin.x + left + 4, mouth - 50);
    hold(above, 0, 6);
    expect(above.earned.skimming).toBeGreaterThan(0);
    expect(above.earned.tunnels).toBe(0);
  });
});

describe('fuel', () => {
  test.each([
    [40, 60],
    [41, 180],
  ])('with %i px of air, a second burns %i steps of it', (gap, burnt) => {
    const run = overPlain(gap);
    hold(run, 0, 60);
    expect(FUEL.tank - run.fuel).toBe(burnt);
  });

  test('the warning comes 9 s before the tank is empty, and then the plane glides down whatever is held', () => {
    const run = overPlain(30);
    until(run, 0, 'fuel-low');
    const warned = run.steps;
    until(run, 0, 'fuel-empty');
    expect(run.steps - warned).toBe(9 * 60);
    hold(run, Up | Right, 60);
    expect(run.flight).toMatchObject({ speed: FLIGHT.slow, descent: FLIGHT.leastSink });
    expect(enginePower(run)).toBeUndefined();
  });

  test('at the ceiling the warning comes in time to dive to the ground with fuel to spare', () => {
    const run = runAt(0);
    until(run, Up, 'fuel-low');
    expect(run.plane.y).toBe(FLIGHT.ceiling);
    hold(run, 0, 60);
    until(run, Down, 'skim');
    expect(run.fuel).toBeGreaterThan(5 * 60);
  });

  test.each([
    [0, 1],
    [15, 0],
  ])('a plane that passes %i px over a can takes it %i times', (above, times) => {
    const [can] = pieceOf(1, 0).cans;
    const run = Object.assign(place(runAt(0), can.x - 14, can.y - above), { fuel: 100 });
    expect(ofType(hold(run, 0, 14), 'refuel')).toHaveLength(times);
    expect(run.fuel).toBe(100 - 14 + times * 8 * 60);
  });
});

describe('a crash', () => {
  test('it costs a plane and the multiplier, and the next plane is at the checkpoint within a second', () => {
    const run = Object.assign(runAt(7), { multiplier: 6, fuel: 200 });
    until(run, Down, 'crash');
    expect(run).toMatchObject({ crashes: 1, lives: 2, multiplier: 1, phase: 'wrecked' });
    hold(run, 0, RANGE.wreckSteps);
    expect(RANGE.wreckSteps).toBeLessThan(60);
    expect(run).toMatchObject({ phase: 'flying', plane: runAt(7).plane, contact: null, fuel: FUEL.tank / 2 });
  });

  test('a tank that is over half full is kept', () => {
    const run = runAt(7);
    until(run, Down, 'crash');
    const { fuel } = run;
    hold(run, 0, RANGE.wreckSteps);
    expect(run.fuel).toBe(fuel);
  });

  test('a new plane flies for over a second untouched, at every checkpoint', () => {
    for (const seed of upTo(2)) {
      for (const section of upTo(52)) expect(ofType(hold(runAt(section, seed), 0, 75), 'crash')).toEqual([]);
    }
  });

  test('the third ends the run', () => {
    const run = createRun({ stage: 'ridge', mode: 'arcade', seed: 1 });
    until(run, Down, 'over');
    expect(run).toMatchObject({ crashes: 3, lives: 0, over: true });
  });
});

describe('the ending', () => {
  const landAt = (x) => until(place(runAt(25), AIRFIELD + x, shelfOf(1, 25) - 7), Down, 'touchdown');

  test('a landing pays less the further it is from the mark', () => {
    const [near, far] = [landAt(LANDING.mark - 5), landAt(LANDING.mark + 45)];
    expect(near.points).toBe(LANDING.pay - LANDING.payPerPixel * Math.abs(near.x - AIRFIELD - LANDING.mark));
    expect(near.points - far.points).toBeGreaterThan(45 * LANDING.payPerPixel);
  });

  test.each([0, Up | Right, Down | Left])(
    'with buttons %i, even from the ceiling, it is reached once',
    (buttons) => {
      const run = Object.assign(place(runAt(25), AIRFIELD + 4, FLIGHT.ceiling), { lives: 2, fuel: 100 });
      const { points } = until(run, buttons, 'touchdown');
      until(run, buttons, 'ending');
      expect(run).toMatchObject({ cleared: true, score: points + 2 * LANDING.payPerPlane, fuel: FUEL.tank });
      const events = [];
      while (run.section === 25) events.push(...step(run, 0));
      expect(events).toEqual([{ type: 'section', section: 26 }]);
      expect(run.phase).toBe('flying');
      expect(ofType(hold(run, 0, 60), 'crash')).toEqual([]);
    },
  );
});

test('a scripted run in each region ends on its pinned hash', () => {
  const dice = createRandom(7);
  const hashes = [0, 5, 10, 15, 20].map((section) => {
    const run = runAt(section);
    while (!run.over) hold(run, roll(dice, 0, 31), 12);
    return hashRun(run);
  });
  expect(hashes).toMatchInlineSnapshot(`
    [
      3850121209,
      4271733408,
      2580356213,
      2748103349,
      4220770755,
    ]
  `);
});
