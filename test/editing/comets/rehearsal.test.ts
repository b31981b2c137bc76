import { describe, expect, test } from 'vitest';
import { cometAt, cursorAt, stepAlong, stepRound } from '../../../src/editing/comets/cursor.ts';
import { newComet } from '../../../src/editing/comets/edits.ts';
import { judge, outlookOf } from '../../../src/editing/comets/outlook.ts';
import { fateOf, headingAt, runFrom } from '../../../src/editing/comets/rehearsal.ts';
import { routeOf } from '../../../src/editing/comets/route.ts';
import { type ArcadeCometsRun, BARGAIN_IDS } from '../../../src/game/comets/index.ts';
import { Button, type CometsCourse, type CourseComet, createRun, step } from '../../../src/game/index.ts';
import { COMETS_COURSES, EMPTY, playSteering, randomPerformance } from '../../support/comets-performances.ts';

const of = (...comets: CourseComet[]) => ({ ...EMPTY, comets });
const fatesOf = (course: CometsCourse) =>
  course.comets.map((comet) => fateOf(course, routeOf(course), comet));

describe('the route', () => {
  test.each(COMETS_COURSES)('through $name finishes it, unless a comet is marked to strike', (course) => {
    expect(playSteering(course, routeOf(course)).cleared).toBe(!fatesOf(course).includes('strikes'));
  });

  test('is the performance, for as long as that meets the comets', () => {
    const { course, take } = randomPerformance(5);
    const end = course.comets.at(-1)?.time;
    expect(routeOf(course, take).slice(0, end)).toEqual(take.slice(0, end));
  });

  test('turns at the pace of a new bargain', () => {
    const { course, take } = randomPerformance(5);
    const route = routeOf({ ...course, bargain: 'overdrive' }, take);
    expect(new Set(route.map((bearing, i) => Math.abs(bearing - (route[i - 1] ?? 0))))).toEqual(
      new Set([13]),
    );
  });

  test('goes back over ice', () => {
    expect(fatesOf(of(newComet('ice', 300, 0), newComet('ice', 600, 900)))).toEqual(['met', 'met']);
  });

  test('lets a comet go that is out of reach, and still meets the next', () => {
    const fast = (time: number, bearing: number) => ({ ...newComet('plain', time, bearing), speed: 532 });
    expect(fatesOf(of(fast(600, 0), fast(630, 1000), fast(640, 350)))).toEqual(['met', 'strikes', 'met']);
  });

  test('is judged a few comets at a time, from the cursor out', () => {
    const course = of(newComet('plain', 600, 0), newComet('plain', 660, 0), newComet('plain', 2000, 0));
    const outlook = outlookOf(course, [], 2000);
    expect([judge(outlook, 1), judge(outlook, 1)]).toEqual([false, true]);
    expect([...outlook.fates.values()]).toEqual(['met', 'early', 'met']);
    expect(outlook.waiting).toEqual([course.comets[0]]);
  });
});

describe('a run from part-way', () => {
  test.each([undefined, ...BARGAIN_IDS])(
    'plays on as the whole run does, under the bargain %s',
    (bargain) => {
      const course = {
        ...of(newComet('plain', 400, 0), newComet('ice', 420, 200), newComet('curver', 600, 700)),
        bargain,
      };
      const route = routeOf(course);
      const steer = (run: ArcadeCometsRun) =>
        step(run, headingAt(route, run.steps) > 0 ? Button.Right : Button.Left);
      const whole = createRun({ stage: 'comets', mode: 'course', course }) as ArcadeCometsRun;
      while (whole.steps <= 260) steer(whole);
      const part = runFrom(course, route, 260, 400);
      expect(part.comets).toHaveLength(2);
      while (!whole.over) expect(steer(part)).toEqual(steer(whole));
      expect(part).toEqual(whole);
    },
  );

  test('leaves out the comets before the cursor', () => {
    const course = of(newComet('plain', 500, 0), newComet('ice', 600, 900));
    expect(runFrom(course, routeOf(course), 480, 600).comets.map(({ kind }) => kind)).toEqual(['ice']);
  });
});

describe('the cursor', () => {
  test.each(COMETS_COURSES)('reaches every comet of $name by the d-pad', (course) => {
    const [route, reached] = [routeOf(course), new Set()];
    let cursor = cursorAt(course, route, 0);
    for (let along = 0; along < 150; along++, cursor = stepAlong(course, route, cursor, 1)) {
      for (let round = 0; round < 45; round++, cursor = stepRound(course, cursor, 1))
        reached.add(cometAt(course, cursor));
    }
    expect(course.comets.filter((comet) => !reached.has(comet))).toEqual([]);
  });
});
