import { describe, expect, test } from 'vitest';
import {
  EMPTY_SKY,
  emptySkyRun,
  firstFlight,
  startBefore,
  stepInEmptySky,
} from '../../../src/editing/ridge/flight.ts';
import { GROWTHS, grow } from '../../../src/editing/ridge/grow.ts';
import { slopesIn } from '../../../src/editing/ridge/slopes.ts';
import { Button, checkCourse } from '../../../src/game/index.ts';
import { FUEL } from '../../../src/game/ridge/index.ts';
import { fly, grown, growthOf, randomFlight } from './flights.ts';

const LEVEL = Array(1800).fill(0);

describe('a course grown from a flight', () => {
  test.each([0, 1, 2, 3, 4, 5])(
    'is finished by that flight without a touch or a dry tank: seed %i',
    (seed) => {
      const flown = firstFlight(randomFlight(seed, 900));
      const { course, trail } = grown(flown, growthOf(seed));
      const { run, fuels } = fly(course, flown.buttons);
      expect(run).toMatchObject({ cleared: true, scrapes: 0 });
      expect(Math.min(...fuels)).toBeGreaterThan(0);
      expect(trail.at(-1)).toMatchObject(run.plane);
    },
  );

  test('lasts 10 s, however soon the flight ended', () => {
    const { course } = grown(firstFlight([]));
    expect(checkCourse(course)).toEqual([]);
    expect(course.finish - course.start.x).toBeLessThan(752);
  });

  test('has room for ground under a plane that dives throughout', () => {
    const flown = firstFlight(Array(700).fill(Button.Down));
    expect(fly(grown(flown).course, flown.buttons).run).toMatchObject({ cleared: true, scrapes: 0 });
  });

  test('comes as close to the flight as the chosen gap, and no closer than two thirds of it', () => {
    const flown = firstFlight(LEVEL.slice(0, 700));
    for (const gap of [3, 6, 10]) {
      const least = Math.min(...fly(grown(flown, { rock: 'floor', gap }).course, flown.buttons).gaps);
      expect(least).toBeGreaterThanOrEqual((2 * gap) / 3);
      expect(least).toBeLessThanOrEqual(gap + 2);
    }
  });

  test('is a range of summits and valleys even under level flight', () => {
    const rows = grown(firstFlight(LEVEL)).course.ground.map(({ y }) => y);
    const summits = rows.filter((y, i) => y < (rows[i - 1] ?? 0) && y < (rows[i + 1] ?? 0) && y < 162);
    expect(summits.length).toBeGreaterThan(12);
    expect(rows.filter((y) => y > 180).length).toBeGreaterThan(rows.length / 4);
  });

  test.each(GROWTHS)('has no slope before its finish that crashes a level plane: %s', (rock) => {
    const { course } = grown(firstFlight(randomFlight(7, 900)), { rock, gap: 10 });
    const slopes = slopesIn(course, [course.start.x, course.finish]);
    expect(slopes.length).toBeGreaterThan(10);
    expect(slopes.filter(({ crashes }) => crashes)).toEqual([]);
    expect(course.rocks).toHaveLength(rock === 'floor' ? 0 : 1);
  });

  test('has cans only if its fuel needs them', () => {
    expect(grown(firstFlight([])).course.cans).toEqual([]);
    const flown = firstFlight(Array(2400).fill(Button.Right));
    const { course } = grown(flown);
    expect(Math.min(...fly(course, flown.buttons).fuels)).toBeGreaterThan(FUEL.low / 4);
    expect(fly({ ...course, cans: [] }, flown.buttons).run.cleared).toBe(false);
  });
});

test('a flight from a start before the first column is not buried by the ground there', () => {
  const base = { ...EMPTY_SKY, start: { x: -110, y: 180 }, fuel: 600 };
  const buttons = [...Array(100).fill(Button.Up), ...Array(800).fill(0)];
  const { course } =
    grow(base, { from: { ...base.start, fuel: 1800 }, buttons }, { rock: 'floor', gap: 3 }) ?? {};
  expect(course.start).toEqual(base.start);
  expect(fly(course, buttons).run).toMatchObject({ cleared: true, scrapes: 0 });
});

test('a second flight replaces only the stretch that it covers, and can lengthen the course', () => {
  const first = grown(firstFlight(LEVEL.slice(0, 900)));
  const from = startBefore(first.course, { x: 900, y: 100 }, first.trail);
  const run = emptySkyRun(first.course, from);
  const buttons = randomFlight(3, 700).map((held) => stepInEmptySky(run, held) && run.held);
  const course = grow(first.course, { from, buttons }, { rock: 'both', gap: 10 })?.course ?? EMPTY_SKY;
  const early = ({ x }) => x < from.x - 70;
  expect(course.ground.filter(early)).toEqual(first.course.ground.filter(early));
  expect(course.finish).toBe(run.plane.x);
  expect(course.rocks).toHaveLength(1);
});

test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11])(
  'a second flight joins the old land without a cliff: seed %i',
  (seed) => {
    const first = grown(firstFlight(randomFlight(seed, 1200)), growthOf(seed));
    const from = startBefore(first.course, { x: 500, y: 100 }, first.trail);
    const run = emptySkyRun(first.course, from);
    const buttons = Array.from(
      { length: 200 },
      () => stepInEmptySky(run, seed % 2 ? Button.Up : Button.Down) && run.held,
    );
    const { course } = grow(first.course, { from, buttons }, growthOf(seed >> 1));
    expect(slopesIn(course, [course.start.x, course.finish]).filter(({ crashes }) => crashes)).toEqual([]);
  },
);
