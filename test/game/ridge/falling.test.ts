import { describe, expect, test } from 'vitest';
import { Button, step } from '../../../src/game/index.ts';
import { BOULDER_REACH } from '../../../src/game/ridge/boulders.ts';
import { pixelOf } from '../../../src/game/ridge/flight.ts';
import { REACH } from '../../../src/game/ridge/hull.ts';
import { placed, sectionOf } from '../../../src/game/ridge/terrain.ts';
import { CRATES, FLIGHT, STORM } from '../../../src/game/ridge/tuning.ts';
import { hold, ofType, place, runAt, runOn, until, upTo } from '../../support/ridge-runs.ts';

const { Fire, Left, Right } = Button;

describe('crates', () => {
  const camp = { x: 400, y: 200 };
  const overCamp = (run = runOn({ camps: [400] })) => place(run, camp.x - 30, camp.y - 30);
  const highUp = () => place(runOn(), -3000, 60);

  test('a crate keeps the speed of the plane, and falls on an arc', () => {
    const run = highUp();
    step(run, Fire);
    const path = upTo(3).map(() => hold(run, Left, 20) && pixelOf(run.dropped[0]));
    expect(path.map(({ x }) => x + 3000)).toEqual([26, 51, 76]);
    expect(path.map(({ y }) => y - 60)).toEqual([20, 61, 121]);
  });

  test('one on a camp pays points times the multiplier, gives fuel, and comes back', () => {
    const run = Object.assign(overCamp(), { multiplier: 3, fuel: 600 });
    expect(until(run, Fire, 'crate-delivered')).toMatchObject({ ...camp, points: 300 });
    expect(run).toMatchObject({ crates: 3, earned: { camps: 300 }, fuel: 600 - run.steps + CRATES.fuel });
  });

  test('a camp pays once, also to the next plane', () => {
    const run = overCamp();
    until(run, Fire, 'crate-delivered');
    place(run, 300, 215);
    until(run, 0, 'crash');
    hold(run, 0, 60);
    until(overCamp(run), Fire, 'crate-lost');
    expect(run).toMatchObject({ crates: 2, earned: { camps: CRATES.pay } });
  });

  test('holding Fire drops one crate, and mashing it drops three', () => {
    expect(ofType(hold(highUp(), Fire, 200), 'crate-dropped')).toHaveLength(1);
    const run = highUp();
    const events = upTo(200).flatMap((i) => step(run, i % 2 ? Fire : 0));
    expect(ofType(events, 'crate-dropped')).toHaveLength(3);
    expect(ofType(events, 'crate-lost')).toHaveLength(3);
  });

  test('a new region brings a full load', () => {
    const run = Object.assign(place(runAt(4), 5 * 640 - 5, 60), { crates: 0 });
    expect(until(run, 0, 'region')).toEqual({ type: 'region', region: 1 });
    expect(run.crates).toBe(CRATES.most);
  });
});

describe('the storm', () => {
  test('a gust is announced, and carries a level plane up or down', () => {
    for (const wind of [20, -26]) {
      const run = place(runOn({ gusts: [{ left: 100, right: 300, wind }] }), 97, 80);
      until(run, 0, 'gust');
      hold(run, 0, 60);
      expect(run.plane.y).toBe(80 + wind);
    }
  });

  /** A ghost of a plane flies at the boulder, so that only the boulder's own events are of interest. */
  function approach(seed) {
    const { origin, boulders } = sectionOf({ seed }, 21);
    const boulder = placed(boulders[0], origin);
    const run = place(runAt(21, seed), boulder.x - STORM.looseAt, 100, FLIGHT.fast);
    const ghost = (buttons) => {
      Object.assign(run, { phase: 'flying', contact: null, lives: 3 });
      return step(run, buttons);
    };
    return { run, boulder, ghost };
  }

  test('a boulder shakes for half a second before it falls', () => {
    const { run, boulder, ghost } = approach(1);
    expect(ghost(0)).toContainEqual({ type: 'rock-loose', ...boulder });
    for (let i = 1; i < STORM.shakeSteps; i++) ghost(0);
    expect(run.boulders[0].descent).toBe(0);
    ghost(0);
    expect(run.boulders[0].descent).toBeGreaterThan(0);
  });

  test('from top speed, braking a third of a second after it stirs lets a boulder land first', () => {
    for (const seed of upTo(20)) {
      const { run, boulder, ghost } = approach(seed);
      while (!run.boulders[0]?.landed) ghost(run.steps < 20 ? Right : Left);
      expect(boulder.x - run.plane.x).toBeGreaterThan(REACH.x + BOULDER_REACH);
    }
  });

  test('a falling boulder wrecks the plane that it meets', () => {
    const { run, boulder, ghost } = approach(1);
    while (!(run.boulders[0]?.descent > 60)) ghost(Left);
    const { y } = pixelOf(run.boulders[0]);
    place(Object.assign(run, { phase: 'flying', contact: null }), boulder.x - 4, y + 14, FLIGHT.slow);
    const crash = until(run, Left, 'crash');
    expect(Math.abs(crash.x - boulder.x)).toBeLessThanOrEqual(BOULDER_REACH);
    expect(run.boulders[0].landed).toBe(false);
  });
});
