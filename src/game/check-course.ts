/** Checks a course from anywhere: first its form and its sizes, and only then whether its stage can play it. */

import { BARGAIN_IDS, cometsFaults } from './comets/index.ts';
import { COURSE_KINDS, COURSE_LIMITS, type Course, type Fault } from './course.ts';
import { ridgeFaults } from './ridge/index.ts';
import { STAGES } from './run.ts';

type Check = (value: unknown, path: Fault['path']) => Fault[];
type Range = readonly [least: number, most: number];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function integer([least, most]: Range): Check {
  return (value, path) => {
    if (typeof value !== 'number' || !Number.isInteger(value)) return [{ code: 'wrong-type', path }];
    return value < least || value > most ? [{ code: 'out-of-range', path }] : [];
  };
}

function oneOf(choices: readonly unknown[]): Check {
  return (value, path) => (choices.includes(value) ? [] : [{ code: 'out-of-range', path }]);
}

function record(fields: Readonly<Record<string, Check>>): Check {
  return (value, path) => {
    if (!isRecord(value)) return [{ code: 'wrong-type', path }];
    const stray = Object.keys(value).find((key) => !Object.hasOwn(fields, key));
    if (stray !== undefined) return [{ code: 'unknown-key', path: [...path, stray] }];
    return Object.entries(fields).flatMap(([key, check]) => check(value[key], [...path, key]));
  };
}

function list(item: Check, most: number, least = 0): Check {
  return (value, path) => {
    if (!Array.isArray(value)) return [{ code: 'wrong-type', path }];
    if (value.length > most) return [{ code: 'too-many', path }];
    if (value.length < least) return [{ code: 'too-few', path }];
    // Spread, since `flatMap` alone would pass over a hole.
    return [...value].flatMap((each, i) => item(each, [...path, i]));
  };
}

/** Up to `most` lines, which have at most `corners` between them. */
function lines(line: Check, most: number, corners: number): Check {
  const countOf = (all: unknown[]): number =>
    all.slice(0, most).reduce((sum: number, each) => sum + (Array.isArray(each) ? each.length : 0), 0);
  return (value, path) =>
    Array.isArray(value) && countOf(value) > corners
      ? [{ code: 'too-many', path }]
      : list(line, most)(value, path);
}

/** Latin letters, digits and signs. They are listed, since Unicode's own classes differ between browsers. */
const NAME = /^[ -~¡-¬®-ÿŒœŸẞ’]*$/;

const name: Check = (value, path) =>
  typeof value === 'string' && value.length <= COURSE_LIMITS.name && NAME.test(value)
    ? []
    : [{ code: 'bad-name', path }];

const { comets, ridge } = COURSE_LIMITS;
const [column, stage] = [integer(ridge.x), oneOf(STAGES)];
const point = record({ x: column, y: integer(ridge.y) });

const COMETS_FORM = record({
  stage,
  name,
  sky: integer(comets.sky),
  bargain: oneOf([undefined, ...BARGAIN_IDS]),
  comets: list(
    record({
      time: integer([0, comets.steps[1]]),
      bearing: integer(comets.bearing),
      kind: oneOf(COURSE_KINDS),
      speed: integer(comets.speed),
      curl: integer(comets.curl),
    }),
    comets.comets,
    1,
  ),
});

const RIDGE_FORM = record({
  stage,
  name,
  region: integer(ridge.region),
  start: record({ x: integer(ridge.startX), y: integer(ridge.startY) }),
  finish: column,
  fuel: integer(ridge.fuel),
  canFuel: integer(ridge.fuel),
  ground: list(record({ x: column, y: integer(ridge.groundY) }), ridge.groundCorners, 2),
  rocks: lines(list(point, ridge.rockCorners, 3), ridge.rocks, ridge.rockCorners),
  tunnels: lines(list(point, ridge.tunnelCorners, 2), ridge.tunnels, ridge.tunnelCorners),
  cans: list(point, ridge.cans),
  camps: list(column, ridge.camps),
  boulders: list(point, ridge.boulders),
  gusts: list(record({ left: column, right: column, wind: integer(ridge.wind) }), ridge.gusts),
});

function formFaults(value: unknown): Fault[] {
  if (!isRecord(value)) return [{ code: 'wrong-type', path: [] }];
  if (value.stage === 'comets') return COMETS_FORM(value, []);
  return value.stage === 'ridge' ? RIDGE_FORM(value, []) : stage(value.stage, ['stage']);
}

/** Empty if the course can be played: without an exception, and to an end within five minutes whatever is pressed. */
export function checkCourse(value: unknown): Fault[] {
  const faults = formFaults(value);
  if (faults.length > 0) return faults;
  const course = value as Course;
  return course.stage === 'comets' ? cometsFaults(course) : ridgeFaults(course);
}
