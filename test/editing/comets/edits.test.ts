import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as edits from '../../../src/editing/comets/edits.ts';
import { fit } from '../../../src/editing/comets/fit.ts';
import { routeOf } from '../../../src/editing/comets/route.ts';
import { createHistory, redo, undo, withStep } from '../../../src/editing/history.ts';
import { COURSE_KINDS, type CometsCourse, type CourseComet, checkCourse } from '../../../src/game/index.ts';
import { packCourse, unpackCourse } from '../../../src/replay/made-course.ts';
import { COMETS_COURSES, EMPTY, randomPerformance } from '../../support/comets-performances.ts';

const { add, erase, hastened, mirror, moved, newComet, ofKind, refusalOf, repeat, replace, turn, within } =
  edits;

const time = fc.integer({ min: -100, max: 3700 });
const bearing = fc.integer({ min: -4000, max: 4000 });
const kind = fc.constantFrom(...COURSE_KINDS);
const stretch = fc.tuple(fc.nat(1500), fc.nat(600)).map(([from, length]) => ({ from, to: from + length }));

const onComet = (index: number, change: (comet: CourseComet) => CourseComet) => (course: CometsCourse) => {
  const comet = course.comets[index % course.comets.length];
  return comet ? replace(course, comet, change(comet)) : course;
};

const anyEdit: fc.Arbitrary<(course: CometsCourse) => CometsCourse> = fc.oneof(
  fc.tuple(kind, time, bearing).map((made) => (course: CometsCourse) => add(course, newComet(...made))),
  fc.tuple(fc.nat(), time, bearing).map(([i, ...to]) => onComet(i, (comet) => moved(comet, ...to))),
  fc.tuple(fc.nat(), kind).map(([i, next]) => onComet(i, (comet) => ofKind(comet, next))),
  fc.tuple(fc.nat(), fc.constantFrom(-1, 1)).map(([i, by]) => onComet(i, (comet) => hastened(comet, by))),
  fc.tuple(stretch, bearing).map((how) => (course: CometsCourse) => turn(course, ...how)),
  stretch.map((part) => (course: CometsCourse) => mirror(course, part)),
  stretch.map((part) => (course: CometsCourse) => fit(course, part, routeOf(course))),
  stretch.map((part) => (course: CometsCourse) => repeat(course, part)),
  stretch.map((part) => (course: CometsCourse) => erase(course, within(course, part))),
  time.map(
    (from) => (course: CometsCourse) =>
      randomPerformance(from, { course, from: from % 3000, steps: 90 }).course,
  ),
);

/** Each course that the editor would take, from a trial on. */
const sittings = fc
  .tuple(fc.constantFrom(...COMETS_COURSES), fc.array(anyEdit, { maxLength: 12 }))
  .map(([first, all]) => {
    const courses = [first];
    for (const edit of all) {
      const next = edit(courses.at(-1) ?? first);
      if (!refusalOf(next) && next !== courses.at(-1)) courses.push(next);
    }
    return courses;
  });

const RUNS = { seed: 22, numRuns: 25 };
const WHOLE = { from: 0, to: 3600 };
const of = (...comets: CourseComet[]) => ({ ...EMPTY, comets });

describe('after any edits', () => {
  test('undo restores each earlier course exactly, and redo the last', () => {
    fc.assert(
      fc.property(fc.constantFrom(...COMETS_COURSES), fc.array(anyEdit, { maxLength: 8 }), (first, all) => {
        let history = createHistory(first);
        const copies = [];
        for (const edit of all) {
          const copy = structuredClone(history.present);
          const next = edit(history.present);
          if (refusalOf(next) || JSON.stringify(next) === JSON.stringify(copy)) continue;
          copies.push(copy);
          history = withStep(history, next);
        }
        const last = structuredClone(history.present);
        for (const copy of copies.toReversed()) {
          history = undo(history);
          expect(history.present).toEqual(copy);
        }
        expect(copies.reduce(redo, history).present).toEqual(last);
      }),
      RUNS,
    );
  });

  test('a course is playable or merely short, and a playable one survives its link unchanged', () => {
    fc.assert(
      fc.property(sittings, (courses) => {
        for (const course of courses) {
          const codes = checkCourse(course).map(({ code }) => code);
          expect([[], ['too-short'], ['too-few']]).toContainEqual(codes);
          if (codes.length === 0) expect(unpackCourse('comets', packCourse(course))).toEqual(course);
        }
      }),
      RUNS,
    );
  });
});

describe('a comet', () => {
  test('of any kind can be put at any time and bearing', () => {
    fc.assert(
      fc.property(kind, time, bearing, (...made) => refusalOf(of(newComet(...made))) === undefined),
      { seed: 22 },
    );
  });

  test('goes through every speed, and stops at each end', () => {
    const through = (by: number) =>
      edits.SPEEDS.reduce((comet) => hastened(comet, by), newComet('plain', 900, 0));
    expect([through(-1).speed, through(1).speed]).toEqual([100, 532]);
  });

  test('curls only while it is a curver, and the other way when it is made one again', () => {
    const curver = newComet('curver', 900, 0);
    expect([curver, ofKind(curver, 'curver'), ofKind(curver, 'ice')].map(({ curl }) => curl)).toEqual([
      3, -3, 0,
    ]);
  });

  test('is refused if it is too slow to start in time, or due after a minute', () => {
    expect(refusalOf(of({ ...newComet('plain', 180, 0), speed: 100 }))).toBe('too-early');
    expect(refusalOf(repeat(of(newComet('plain', 3560, 0)), WHOLE))).toBe('too-long');
  });
});

describe('a stretch', () => {
  const course = of(newComet('plain', 400, 100), newComet('curver', 450, 300), newComet('ice', 700, 900));
  const part = { from: 400, to: 450 };
  const places = ({ comets }: CometsCourse) =>
    comets.map((comet) => `${comet.time} ${comet.bearing} ${comet.curl}`);

  test('is mirrored from left to right, with its curls', () => {
    expect(places(mirror(course, part))).toEqual(['400 3500 0', '450 3300 -3', '700 900 0']);
    expect(mirror(mirror(course, WHOLE), WHOLE)).toEqual(course);
  });

  test('is fitted by hastening the comets that would burn early, and no others', () => {
    const queue = of(
      { ...newComet('plain', 600, 0), speed: 220 },
      newComet('plain', 660, 0),
      newComet('plain', 665, 0),
    );
    const speeds = ({ comets }: CometsCourse) => comets.map(({ speed }) => speed);
    expect(speeds(fit(queue, { from: 0, to: 660 }, routeOf(queue)))).toEqual([220, 400, 190]);
  });

  test('is turned round the ring', () => {
    expect(places(turn(course, part, -200))).toEqual(['400 3500 0', '450 100 3', '700 900 0']);
  });

  test('is repeated on its beat, and what follows makes room', () => {
    expect(places(repeat(course, part))).toEqual([
      '400 100 0',
      '450 300 3',
      '500 100 0',
      '550 300 3',
      '800 900 0',
    ]);
  });

  test('is repeated later than its beat if the laser needs longer to get back', () => {
    const sweep = of(...[0, 1, 2, 3].map((i) => newComet('plain', 400 + 25 * i, 250 * i)));
    expect(repeat(sweep, WHOLE).comets[4]?.time).toBe(475 + 75 + 15);
  });
});
