import { describe, expect, test } from 'vitest';
import { Button, step } from '../../../src/game/index.ts';
import { enginePower, FINE, FLIGHT, FUEL, LANDING, RANGE, sectionOf } from '../../../src/game/ridge/index.ts';
import {
  corners,
  hold,
  ofType,
  overPlain,
  place,
  runAt,
  runOn,
  until,
  upTo,
} from '../../support/ridge-runs.ts';

const { Up, Down, Left, Right } = Button;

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

describe('fuel', () => {
  test.each([
    [40, 0, -60],
    [40, Left, -60],
    [40, Right, -120],
    [41, 0, -180],
    [5, 0, -60],
    [4, 0, 60],
    [4, Right, 0],
    [1, 0, 120],
  ])('with %i px of air and buttons %i, a second changes it by %i steps', (gap, buttons, change) => {
    const run = Object.assign(overPlain(gap), { fuel: 1000 });
    hold(run, buttons, 60);
    expect(run.fuel - 1000).toBe(change);
  });

  test('skimming neither overfills the tank nor restarts a dry engine', () => {
    const [full, dry] = [overPlain(1), Object.assign(overPlain(4), { fuel: 0 })];
    for (const run of [full, dry]) hold(run, Up, 3);
    expect([full.fuel, dry.fuel]).toEqual([FUEL.tank, 0]);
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
    const run = overPlain(20);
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
    const run = place(runOn({ cans: corners([14, 180]), fuel: 100 }), 0, 180 - above);
    expect(ofType(hold(run, 0, 14), 'refuel')).toHaveLength(times);
    expect(run.fuel).toBe(100 - 14 + times * 8 * 60);
  });
});

describe('a crash', () => {
  test('it costs a plane and the multiplier, and the next plane is at the flag within a second', () => {
    const run = Object.assign(runAt(7), { multiplier: 6, fuel: 200 });
    until(run, Down | Left, 'crash');
    expect(run).toMatchObject({ crashes: 1, lives: 2, multiplier: 1, phase: 'wrecked' });
    hold(run, 0, RANGE.wreckSteps);
    expect(RANGE.wreckSteps).toBeLessThan(60);
    expect(run).toMatchObject({ phase: 'flying', plane: runAt(7).plane, contact: null, fuel: FUEL.tank / 2 });
  });

  test('a tank that is over half full is kept', () => {
    const run = runAt(7);
    until(run, Down | Left, 'crash');
    const { fuel } = run;
    hold(run, 0, RANGE.wreckSteps);
    expect(run.fuel).toBe(fuel);
  });

  test('a new plane flies for over a second untouched, at every flag', () => {
    for (const seed of upTo(2)) {
      for (const section of upTo(52)) expect(ofType(hold(runAt(section, seed), 0, 75), 'crash')).toEqual([]);
    }
  });

  test('the third ends the run', () => {
    const run = runAt(0);
    until(run, Down, 'over');
    expect(run).toMatchObject({ crashes: 3, lives: 0, over: true });
  });
});

describe('the ending', () => {
  const AIRFIELD = LANDING.section * RANGE.section;

  /** A plane `x` pixels into the airfield, a hair over the runway and sinking at `descent`. */
  function landing(x, descent) {
    const run = runAt(25);
    place(run, AIRFIELD + x - 1, sectionOf(run, 25).shelf - 6);
    Object.assign(run.flight, { fineY: run.flight.fineY - 1, fineX: run.flight.fineX - FINE / 4, descent });
    return until(run, Down, 'touchdown');
  }

  test('a touchdown pays for the mark, less each pixel off it, and for each plane left', () => {
    const points = [0, -5, 45, -130].map((off) => landing(LANDING.mark + off, 0).points);
    expect(points).toEqual([12_500, 12_300, 10_700, 7500]);
  });

  test('a hard one pays half', () => {
    expect(landing(LANDING.mark, LANDING.gentle - FLIGHT.pitch)).toMatchObject({
      points: 12_500,
      hard: false,
    });
    expect(landing(LANDING.mark, FLIGHT.climb)).toMatchObject({ points: 6250, hard: true });
  });

  test.each([
    [0, false],
    [Up | Right, false],
    [Down | Left, true],
  ])('with buttons %i, even from the ceiling, it is reached once; with a bonus: %s', (buttons, paid) => {
    const run = Object.assign(place(runAt(25), AIRFIELD + 4, FLIGHT.ceiling), { lives: 2, fuel: 100 });
    const { points } = until(run, buttons, 'touchdown');
    until(run, buttons, 'ending');
    expect(points > 0).toBe(paid);
    expect(run).toMatchObject({ cleared: true, score: points, fuel: FUEL.tank });
    const events = [];
    while (run.section === 25) events.push(...step(run, 0));
    expect(events).toEqual([{ type: 'section', section: 26 }]);
    expect(run.phase).toBe('flying');
    expect(ofType(hold(run, 0, 60), 'crash')).toEqual([]);
  });
});
