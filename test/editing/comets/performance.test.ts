import { describe, expect, test } from 'vitest';
import { TIMES, USUAL_SPEED } from '../../../src/editing/comets/edits.ts';
import { finish, perform, startPerformance, timeOf } from '../../../src/editing/comets/performance.ts';
import { fateOf } from '../../../src/editing/comets/rehearsal.ts';
import { routeOf } from '../../../src/editing/comets/route.ts';
import { turnBetween, WAVES } from '../../../src/game/comets/index.ts';
import { Button, COURSE_KINDS, checkCourse } from '../../../src/game/index.ts';
import { EMPTY, playSteering, randomPerformance } from '../../support/comets-performances.ts';

/** Each pair is the buttons, and the steps for which they are held. */
function performed(script: [number, number][], course = EMPTY, from = 0) {
  const performance = startPerformance(course, routeOf(course), from);
  for (const [buttons, steps] of script) for (let i = 0; i < steps; i++) perform(performance, buttons);
  return performance;
}

describe('a performance', () => {
  test('a press of Fire leaves one comet, due on the beam at that moment', () => {
    const { course, steering } = performed([
      [0, 89],
      [Button.Fire, 30],
    ]);
    expect(course.comets).toEqual([{ time: 269, bearing: 900, kind: 'plain', speed: USUAL_SPEED, curl: 0 }]);
    expect(turnBetween(steering[269] ?? 0, 900)).toBe(0);
  });

  test('Left and Right steer the laser, and Fire does not', () => {
    const { steering } = performed(
      [Button.Fire, Button.Left, Button.Fire, Button.Right].map((held) => [held, 1]),
    );
    expect(steering.slice(TIMES.first - 1)).toEqual([1800, 1810, 1800, 1790, 1800]);
  });

  test('Down goes through every kind, and Up goes back', () => {
    const next: [number, number][] = [
      [Button.Fire, 60],
      [Button.Down, 1],
    ];
    expect(performed(COURSE_KINDS.flatMap(() => next)).course.comets.map(({ kind }) => kind)).toEqual(
      COURSE_KINDS,
    );
    expect(performed([[Button.Up, 9]]).kind).toBe('pod');
  });

  test('a comet soon after a reversal is fast enough to miss the sweep before', () => {
    const { course, take } = finish(
      performed([
        [0, 200],
        [Button.Left, 30],
        [Button.Fire, 200],
      ]),
    );
    const [comet] = course.comets;
    expect(comet && fateOf(course, take, { ...comet, speed: USUAL_SPEED })).toBe('early');
    expect(comet && fateOf(course, take, comet)).toBe('met');
  });

  test.each([0, 1, 200, 380])('one of %i steps is padded to a course that its steering finishes', (steps) => {
    const { course, take } = randomPerformance(steps, { steps });
    expect(checkCourse(course)).toEqual([]);
    expect(playSteering(course, take).cleared).toBe(true);
  });

  test('Fire leaves nothing where the sky is already as full as a course may have it', () => {
    const performance = performed(Array.from({ length: 120 }, (_, i) => [i % 2 ? 0 : Button.Fire, 1]));
    expect(performance.course.comets).toHaveLength(32);
    expect(checkCourse(finish(performance).course)).toEqual([]);
  });

  test('performing again replaces the comets that it passes, and no others', () => {
    const { course } = randomPerformance(1);
    const again = performed([[Button.Fire, 400]], course, 600);
    const kept = course.comets.filter(({ time }) => time < 600 || time > timeOf(again));
    const { comets } = finish(again).course;
    expect(kept.length).toBeLessThan(course.comets.length);
    expect(comets.filter(({ time }) => time !== 600)).toEqual(kept);
    expect(comets).toHaveLength(kept.length + 1);
  });

  test.each([1, 2, 3, 4])(
    'random performance %i is finished by its steering, and each early burn is marked',
    (seed) => {
      const { course, take } = randomPerformance(seed);
      const route = routeOf(course, take);
      const marked = course.comets.filter((comet) => fateOf(course, route, comet) !== 'met');
      expect(playSteering(course, take)).toEqual({ cleared: true, early: marked.length });
      for (const { time, bearing } of course.comets)
        expect(Math.abs(turnBetween(take[time] ?? 0, bearing))).toBeLessThan(WAVES.edge);
    },
  );

  test.each([1, 2, 3, 4, 5, 6])(
    'with every kind, performance %i fails only if a comet is marked to strike',
    (seed) => {
      const { course, take } = randomPerformance(seed, { mixed: true, steps: 900 });
      const isClear = course.comets.every((comet) => fateOf(course, take, comet) !== 'strikes');
      expect(playSteering(course, take).cleared).toBe(isClear);
    },
  );
});
