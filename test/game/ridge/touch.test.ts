/** The hull against rock, through whole steps, on courses written for each rule. */

import { describe, expect, test } from 'vitest';
import { firstContact, polygonsOverlap } from '../../../src/collision/index.ts';
import { Button, shapesOf, step } from '../../../src/game/index.ts';
import { createRandom, roll } from '../../../src/game/random.ts';
import { FINE, FLIGHT, FUEL, RANGE, REACH, SCRAPE } from '../../../src/game/ridge/index.ts';
import { relative } from '../../../src/game/ridge/terrain.ts';
import { adviceWords } from '../../../src/words/rules.ts';
import { corners, GROUND, hold, ofType, place, runAt, runOn, until, upTo } from '../../support/ridge-runs.ts';

const { Up, Down, Left, Right } = Button;
const TIP = 150;
const SEAM = RANGE.section;

/** Level ground with a needle of no width at all in the world's column `x`: it covers one pixel in each row. */
function needleAt(x) {
  return runOn({ ground: corners([x, GROUND], [x, TIP], [x, GROUND]) });
}

/** A plane in level flight toward a hill that rises 90 px in `across`. */
function towardHill(across, speed) {
  return place(
    runOn({ ground: corners([0, GROUND], [100, GROUND], [100 + across, 110], [SEAM, 110]) }),
    60,
    170,
    speed,
  );
}

const touchesOf = (events) => events.filter(({ type }) => type === 'crash' || type === 'scrape');

describe('a crash', () => {
  test.each([300, SEAM - 1, SEAM, SEAM + 1])(
    'a one-pixel spire at column %i stops the plane at top speed',
    (x) => {
      for (const y of [TIP + 20, TIP, TIP - 3, TIP - REACH.y]) {
        for (let fraction = 0; fraction < 2 * FINE; fraction += 10) {
          const run = place(needleAt(x), x - 30, y, FLIGHT.fast);
          run.flight.fineX += fraction;
          expect(touchesOf(hold(run, Right, 30))).toMatchObject([{ type: 'crash', x }]);
        }
      }
    },
  );

  test('one pixel of air over a spire is a razor', () => {
    const run = place(needleAt(300), 270, TIP - REACH.y - 1, FLIGHT.fast);
    const events = hold(run, Right, 40);
    expect(touchesOf(events)).toEqual([]);
    expect(ofType(events, 'near-miss')).toMatchObject([{ gap: 1, grade: 'razor' }]);
  });

  test('it shows the point that firstContact gives for the shapes in X-ray', () => {
    const run = place(needleAt(SEAM + 100), SEAM + 60, TIP + 9, FLIGHT.fast);
    until(run, Right, 'crash');
    const shapes = shapesOf(run);
    const hull = shapes.find(({ role }) => role === 'player');
    const rock = shapes.find(({ role, at }) => role === 'hazard' && at.x === SEAM);
    const { pixel } = firstContact(
      hull.polygon,
      relative(hull.from, rock.at),
      relative(hull.at, rock.at),
      rock.polygon,
    );
    expect(pixel.x).toBe(100);
    expect(shapes).toContainEqual({ kind: 'contact', point: { x: SEAM + 100, y: pixel.y } });
  });

  const roofed = () => runOn({ rocks: [corners([100, 0], [200, 0], [200, 150], [120, 150])] });
  const gusty = () => runOn({ gusts: [{ left: 0, right: 600, wind: 30 }] });
  test.each([
    ['wall', 'Climb early', () => towardHill(99), 0],
    ['speed', 'throttle', () => towardHill(50), Right],
    ['dive', 'Level out', () => place(runOn(), 0, 150), Down | Left],
    ['dry', 'no fuel', () => Object.assign(place(runOn(), 0, 190), { fuel: 0 }), Up],
    ['roof', 'overhead', () => place(roofed(), 50, 100), 0],
    ['gust', 'gust', () => place(gusty(), 0, 150), Down],
  ])('its cause may be "%s", and the advice then says "%s"', (cause, advice, create, buttons) => {
    const run = create();
    expect(adviceWords(run)).toBeUndefined();
    until(run, buttons, 'crash');
    expect(run).toMatchObject({ cause, scrapes: 0 });
    expect(adviceWords(run)).toContain(advice);
  });
});

describe('a scrape', () => {
  test.each([
    [100, 'scrape'],
    [99, 'crash'],
  ])('level flight into a slope of 90 in %i is a %s', (across, type) => {
    expect(touchesOf(hold(towardHill(across), 0, 60))[0].type).toBe(type);
  });

  test.each([
    [45, 'scrape'],
    [44, 'crash'],
  ])('a slow full climb into a slope of 90 in %i is a %s', (across, type) => {
    const run = place(towardHill(across), 84, 192, FLIGHT.slow);
    expect(touchesOf(hold(run, Up | Left, 60))[0].type).toBe(type);
  });

  test('it costs speed, fuel and half the multiplier, and the plane flies on', () => {
    const run = Object.assign(towardHill(300, FLIGHT.fast), { multiplier: 12 });
    let before;
    while (run.scrapes === 0) {
      before = structuredClone(run);
      step(run, Right);
    }
    expect(run).toMatchObject({
      multiplier: 6,
      flight: { speed: 77 },
      lives: 3,
      phase: 'flying',
      score: before.score,
    });
    expect(before.fuel - run.fuel).toBeGreaterThan(SCRAPE.fuel);
    hold(run, Up | Right, SCRAPE.steps - 1);
    expect(run.flight.speed).toBe(FLIGHT.slow);
    hold(run, Up | Right, 40);
    expect(run).toMatchObject({ flight: { speed: FLIGHT.fast }, scraping: 0, scrapes: 1 });
  });

  test('the plane slides up the slope, in sparks that fly off its face, and it is all one scrape', () => {
    const run = towardHill(180);
    const { normal } = until(run, 0, 'scrape');
    const { x, y } = run.plane;
    const events = hold(run, 0, 80);
    expect(normal).toEqual({ x: -1, y: -2 });
    expect(run.plane.x - x).toBeGreaterThan(50);
    expect((y - run.plane.y) / (run.plane.x - x)).toBeCloseTo(0.5, 1);
    expect(touchesOf(events)).toEqual([]);
    expect(ofType(events, 'sparks').length).toBeGreaterThan(8);
  });

  test('a roof throws the plane down', () => {
    const run = place(runOn({ rocks: [corners([0, 0], [600, 0], [600, 100], [0, 100])] }), 50, 115);
    expect(until(run, Up, 'scrape').normal).toEqual({ x: 0, y: 1 });
    expect(run.flight.descent).toBeGreaterThan(0);
  });

  test('scraping never pays: it forfeits the pass, earns nothing, and ends in a dry tank', () => {
    const run = place(runOn(), 0, 170);
    until(run, Down, 'scrape');
    const { score } = run;
    until(run, Down, 'crash');
    expect(run).toMatchObject({ score, cause: 'dry', grades: { near: 0, close: 0, razor: 0 } });
    expect(run.steps).toBeLessThan(FUEL.tank / 3);
  });

  test('leaving the rock after a scrape is no near miss', () => {
    const run = place(runOn(), 0, 170);
    until(run, Down, 'scrape');
    expect(ofType([...hold(run, 0, 200), ...hold(run, Up, 60)], 'near-miss')).toEqual([]);
  });

  test('a seam neither catches nor leaks: a dive scrapes there just as anywhere else', () => {
    const dive = (x) => {
      const run = place(runOn(), x, GROUND - 12, FLIGHT.fast);
      hold(run, Down | Right, 50);
      return {
        ahead: run.plane.x - x,
        y: run.plane.y,
        fuel: run.fuel,
        scrapes: run.scrapes,
        crashes: run.crashes,
      };
    };
    expect(dive(300)).toMatchObject({ scrapes: 1, crashes: 0 });
    for (const x of upTo(70, SEAM - 60)) expect(dive(x)).toEqual(dive(300));
  });

  test('whatever is pressed, a plane that flies on is never in rock, and never stuck', () => {
    const dice = createRandom(3);
    let [scrapes, stuck] = [0, 0];
    for (const section of upTo(25)) {
      const run = runAt(section, section);
      for (let [i, buttons, still] = [0, 0, 0]; i < 600; i++) {
        if (i % 12 === 0) buttons = [Down, Down | Right, 0, Up][roll(dice, 0, 3)];
        step(Object.assign(run, { fuel: FUEL.tank, lives: 3 }), buttons);
        if (run.contact || run.scraping === 0) continue;
        const shapes = shapesOf(run);
        const hull = shapes.find(({ role }) => role === 'player');
        const inRock = ({ role, polygon, at }) =>
          role === 'hazard' && polygonsOverlap(hull.polygon, relative(hull.at, at), polygon);
        expect(shapes.some(inRock)).toBe(false);
        still = hull.at.x === hull.from.x ? still + 1 : 0;
        stuck = Math.max(stuck, still);
      }
      scrapes += run.scrapes;
    }
    expect(scrapes).toBeGreaterThan(40);
    expect(stuck).toBeLessThan(10);
  });
});

test('a scraping plane stays where it was if a boulder has just fallen there, as released replays need', () => {
  const from = { x: 100, y: GROUND - REACH.y - 1 };
  const movesWith = (boulders) => {
    const run = Object.assign(place(runOn(), from.x, from.y, FLIGHT.fast), { boulders });
    Object.assign(run.flight, {
      fineX: (from.x + 1) * FINE - 1,
      fineY: (from.y + 1) * FINE - 1,
      descent: 16,
    });
    expect(touchesOf(step(run, Right))).toMatchObject([{ type: 'scrape' }]);
    return run.plane.x - from.x;
  };
  // It drops 1 px, to where the tip of the fin was.
  const [x, y] = [from.x - REACH.x - 3, from.y - REACH.y - 7];
  const boulder = { fineX: x * FINE, fineY: y * FINE, speed: 0, descent: FINE, from: { x, y }, shaking: 0 };
  expect([movesWith([]), movesWith([boulder])]).toEqual([2, 0]);
});
