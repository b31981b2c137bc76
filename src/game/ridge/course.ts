/**
 * A course's sections as prepared polygons, and what lies near a place on it. Each section has its own
 * origin, so `collision/` sees only small coordinates however far the plane has flown.
 */

import { type Point, type Polygon, polygon } from '../../collision/index.ts';
import { between, clamp } from '../integers.ts';
import { SCREEN } from '../run.ts';
import { layOut } from './layout.ts';
import { type Course, type Fixtures, noFixtures, type Plan, type WrittenCourse } from './plan.ts';
import { LANDING, RANGE, SKIM } from './tuning.ts';

export interface Section extends Fixtures {
  readonly number: number;
  readonly region: number;
  readonly canFuel: number;
  /** Where its own (0, 0) lies in the world. */
  readonly origin: Point;
  /** The row of the ground at its flag. */
  readonly shelf: number;
  /** Whether it is the airfield. */
  readonly runway: boolean;
  /** The ground, then any rock above it. */
  readonly rocks: readonly Polygon[];
}

export function seededCourse(seed: number): Course {
  return { kind: 'seeded', seed, finish: LANDING.section * RANGE.section };
}

function writtenPlan({ sections }: WrittenCourse, number: number): Plan {
  const nearest = sections[clamp(number, 0, sections.length - 1)] as Plan;
  if (sections[number]) return nearest;
  const { y } = nearest.ground.at(number < 0 ? 0 : -1) as Point;
  const ground = [0, RANGE.section].map((x) => ({ x, y }));
  return { ...nearest, ...noFixtures(), ground, aloft: [] };
}

function prepare(course: Course, number: number): Section {
  const { ground, aloft, ...rest } =
    course.kind === 'seeded' ? layOut(course.seed, number) : writtenPlan(course, number);
  const closed = [...ground, { x: RANGE.section, y: SCREEN }, { x: 0, y: SCREEN }];
  const origin = { x: number * RANGE.section, y: 0 };
  const runway = course.kind === 'seeded' && origin.x === course.finish;
  return {
    ...rest,
    number,
    origin,
    shelf: ground[0]?.y ?? 0,
    runway,
    rocks: [closed, ...aloft].map(polygon),
  };
}

/** How many courses, and how many sections of each, stay prepared. */
const KEPT = { courses: 8, sections: 32 } as const;

/** Returns the map's value for `key`, made if need be. The oldest gives way once there are over `most`. */
function kept<Key, Value>(map: Map<Key, Value>, most: number, key: Key, make: () => Value): Value {
  const known = map.get(key);
  if (known) return known;
  const made = make();
  map.set(key, made);
  if (map.size > most) map.delete(map.keys().next().value as Key);
  return made;
}

/** A copied run has a copied course, which finds its polygons once by its text, and then by itself. */
const byText = new Map<string, Map<number, Section>>();
const byCourse = new WeakMap<Course, Map<number, Section>>();

export function sectionOf(course: Course, number: number): Section {
  let sections = byCourse.get(course);
  if (!sections) {
    sections = kept(byText, KEPT.courses, JSON.stringify(course), () => new Map());
    byCourse.set(course, sections);
  }
  return sections.get(number) ?? kept(sections, KEPT.sections, number, () => prepare(course, number));
}

/** The number of the section that holds the world's column `x`. */
export function sectionAt(x: number): number {
  return Math.floor(x / RANGE.section);
}

/** The one or two sections within `reach` pixels of the world's column `x`. */
export function sectionsNear(course: Course, x: number, reach: number): Section[] {
  const [first, last] = [sectionAt(x - reach), sectionAt(x + reach)];
  return first === last ? [sectionOf(course, first)] : [sectionOf(course, first), sectionOf(course, last)];
}

/** A world point as seen from `origin`. */
export function relative({ x, y }: Point, origin: Point): Point {
  return { x: x - origin.x, y: y - origin.y };
}

/** A point of a section, in the world. */
export function placed({ x, y }: Point, origin: Point): Point {
  return { x: x + origin.x, y: y + origin.y };
}

/** Where in the world the fixtures of one kind are that lie within `reach` pixels of column `x`. */
export function fixturesNear(
  course: Course,
  kind: 'cans' | 'camps' | 'boulders' | 'trail',
  x: number,
  reach: number,
): Point[] {
  const near: Point[] = [];
  for (const section of sectionsNear(course, x, reach)) {
    for (const place of section[kind]) {
      if (Math.abs(section.origin.x + place.x - x) <= reach) near.push(placed(place, section.origin));
    }
  }
  return near;
}

/** The wind in the world's column `x`: downward, in pixels a second. */
export function windAt(course: Course, x: number): number {
  const { origin, gusts } = sectionOf(course, sectionAt(x));
  return gusts.find(({ left, right }) => left <= x - origin.x && x - origin.x <= right)?.wind ?? 0;
}

/** The row of the middle of the golden tunnel in the world's column `x`, if there is one. */
export function tunnelRowAt(course: Course, x: number): number | undefined {
  const { origin, tunnels } = sectionOf(course, sectionAt(x));
  const column = x - origin.x;
  for (const line of tunnels) {
    const end = line.findIndex((corner, i) => i > 0 && corner.x >= column);
    const [from, to] = [line[end - 1], line[end]];
    if (from && to && from.x <= column) return between(from.y, to.y, column - from.x, to.x - from.x);
  }
  return undefined;
}

export function inTunnel(course: Course, { x, y }: Point): boolean {
  const row = tunnelRowAt(course, x);
  return row !== undefined && Math.abs(y - row) <= SKIM.tunnelReach;
}
