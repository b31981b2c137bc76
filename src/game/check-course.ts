/** Checks a course from anywhere: first its form and its sizes, and only then whether its stage can play it. */

import { BARGAIN_IDS, cometsFaults } from './comets/index.ts';
import { COURSE_KINDS, COURSE_LIMITS, type Course, type Fault } from './course.ts';
import { ridgeFaults } from './ridge/index.ts';
import { STAGES } from './run.ts';

/** A fault's path starts at the value that is checked. */
type Check = (value: unknown) => Fault[];
type Range = readonly [least: number, most: number];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const fault = (code: Fault['code'], ...path: Fault['path']): Fault[] => [{ code, path }];

/** Adds to `faults` those that were `found` in the part under `key`. */
function addFaults(faults: Fault[], key: string | number, found: readonly Fault[]): void {
  for (const { code, path } of found) faults.push({ code, path: [key, ...path] });
}

function integer([least, most]: Range): Check {
  return (value) => {
    if (typeof value !== 'number' || !Number.isInteger(value)) return fault('wrong-type');
    return value < least || value > most ? fault('out-of-range') : [];
  };
}

function oneOf(choices: readonly unknown[]): Check {
  return (value) => (choices.includes(value) ? [] : fault('out-of-range'));
}

function record(fields: Readonly<Record<string, Check>>): Check {
  const checks = Object.entries(fields);
  return (value) => {
    if (!isRecord(value)) return fault('wrong-type');
    const stray = Object.keys(value).find((key) => !Object.hasOwn(fields, key));
    if (stray !== undefined) return fault('unknown-key', stray);
    const faults: Fault[] = [];
    for (const [key, check] of checks) addFaults(faults, key, check(value[key]));
    return faults;
  };
}

function list(item: Check, most: number, least = 0): Check {
  return (value) => {
    if (!Array.isArray(value)) return fault('wrong-type');
    if (value.length > most) return fault('too-many');
    if (value.length < least) return fault('too-few');
    const faults: Fault[] = [];
    for (let i = 0; i < value.length; i++) addFaults(faults, i, item(value[i]));
    return faults;
  };
}

/** Up to `most` lines, which have at most `corners` between them. */
function lines(line: Check, most: number, corners: number): Check {
  const countOf = (all: unknown[]): number =>
    all.slice(0, most).reduce((sum: number, each) => sum + (Array.isArray(each) ? each.length : 0), 0);
  return (value) =>
    Array.isArray(value) && countOf(value) > corners ? fault('too-many') : list(line, most)(value);
}

/** Latin letters, digits and signs. They are listed, since Unicode's own classes differ between browsers. */
const NAME = /^[ -~¡-¬®-ÿŒœŸẞ’]*$/;

const name: Check = (value) =>
  typeof value === 'string' && value.length <= COURSE_LIMITS.name && NAME.test(value)
    ? []
    : fault('bad-name');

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
  if (!isRecord(value)) return fault('wrong-type');
  if (value.stage === 'comets') return COMETS_FORM(value);
  return value.stage === 'ridge' ? RIDGE_FORM(value) : fault('out-of-range', 'stage');
}

/** Empty if the course can be played: without an exception, and to an end within five minutes whatever is pressed. */
export function checkCourse(value: unknown): Fault[] {
  const faults = formFaults(value);
  if (faults.length > 0) return faults;
  const course = value as Course;
  return course.stage === 'comets' ? cometsFaults(course) : ridgeFaults(course);
}
