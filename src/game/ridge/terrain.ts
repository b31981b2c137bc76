/**
 * A course's sections as prepared polygons, and what lies near a place on it. Each section has its own
 * origin, so `collision/` sees only small coordinates however far the plane has flown.
 */

import { type Point, polygon } from '../../collision/index.ts';
import type { RidgeCourse } from '../course.ts';
import { between } from '../integers.ts';
import { SCREEN } from '../run.ts';
import { cutOut } from './cut.ts';
import { layOut } from './layout.ts';
import type { Section } from './section.ts';
import { LANDING, RANGE, SKIM } from './tuning.ts';

/** What the terrain comes from: the written course if there is one, or else the seed. A run is one of these. */
export interface TerrainSource {
  readonly seed: number;
  readonly course?: RidgeCourse;
}

function prepare({ seed, course }: TerrainSource, number: number): Section {
  const { ground, aloft, ...contents } = course ? cutOut(course, number) : layOut(seed, number);
  const closed = [...ground, { x: RANGE.section, y: SCREEN }, { x: 0, y: SCREEN }];
  return {
    ...contents,
    number,
    origin: { x: number * RANGE.section, y: 0 },
    shelf: ground[0]?.y ?? 0,
    runway: !course && number === LANDING.section,
    rocks: [closed, ...aloft].map(polygon),
  };
}

/** How many courses, and how many sections of each, stay prepared. */
const CACHE_SIZE = { courses: 8, sections: 32 } as const;

/** Returns the map's value for `key`, made if need be. The oldest gives way once there are over `most`. */
function cached<Key, Value>(map: Map<Key, Value>, most: number, key: Key, make: () => Value): Value {
  const known = map.get(key);
  if (known) return known;
  const made = make();
  map.set(key, made);
  if (map.size > most) map.delete(map.keys().next().value as Key);
  return made;
}

/** A run finds its polygons once by its seed or its course's text, as a copy of it does, and then by itself. */
const byContent = new Map<number | string, Map<number, Section>>();
const byObject = new WeakMap<object, Map<number, Section>>();

export function sectionOf(source: TerrainSource, number: number): Section {
  const { seed, course } = source;
  let sections = byObject.get(course ?? source);
  if (!sections) {
    sections = cached(byContent, CACHE_SIZE.courses, course ? JSON.stringify(course) : seed, () => new Map());
    byObject.set(course ?? source, sections);
  }
  return sections.get(number) ?? cached(sections, CACHE_SIZE.sections, number, () => prepare(source, number));
}

/** The number of the section that holds the world's column `x`. */
export function sectionAt(x: number): number {
  return Math.floor(x / RANGE.section);
}

/** The one or two sections within `reach` pixels of the world's column `x`. */
export function sectionsNear(source: TerrainSource, x: number, reach: number): Section[] {
  const [first, last] = [sectionAt(x - reach), sectionAt(x + reach)];
  return first === last ? [sectionOf(source, first)] : [sectionOf(source, first), sectionOf(source, last)];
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
  source: TerrainSource,
  kind: 'cans' | 'camps' | 'boulders',
  x: number,
  reach: number,
): Point[] {
  const near: Point[] = [];
  for (const section of sectionsNear(source, x, reach)) {
    for (const place of section[kind]) {
      if (Math.abs(section.origin.x + place.x - x) <= reach) near.push(placed(place, section.origin));
    }
  }
  return near;
}

/** The wind in the world's column `x`: downward, in pixels a second. */
export function windAt(source: TerrainSource, x: number): number {
  const { origin, gusts } = sectionOf(source, sectionAt(x));
  return gusts.find(({ left, right }) => left <= x - origin.x && x - origin.x <= right)?.wind ?? 0;
}

/** The row of the middle of the golden tunnel in the world's column `x`, if there is one. */
export function tunnelRowAt(source: TerrainSource, x: number): number | undefined {
  const { origin, tunnels } = sectionOf(source, sectionAt(x));
  const column = x - origin.x;
  for (const line of tunnels) {
    const end = line.findIndex((corner, i) => i > 0 && corner.x >= column);
    const [from, to] = [line[end - 1], line[end]];
    if (from && to && from.x <= column) return between(from.y, to.y, column - from.x, to.x - from.x);
  }
  return undefined;
}

export function inTunnel(source: TerrainSource, { x, y }: Point): boolean {
  const row = tunnelRowAt(source, x);
  return row !== undefined && Math.abs(y - row) <= SKIM.tunnelReach;
}
