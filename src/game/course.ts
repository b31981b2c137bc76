/**
 * A written course: one document of plain JSON, in whole world units. Trials compile to it, and links carry it.
 * Links freeze both the document and its limits, so a later release may accept more, never less.
 */

import type { Point } from '../collision/index.ts';
import type { Bargain } from './events.ts';
import { hashWide } from './hash.ts';

/** A pair is the least and the most. A single number is the most that a list may hold. */
export const COURSE_LIMITS = {
  /** Characters. */
  name: 20,
  comets: {
    /** From the start to the finish: 10 to 60 s. */
    steps: [600, 3600],
    sky: [0, 11],
    comets: 200,
    /** Comets that are marked or in flight at one time. */
    atOnce: 32,
    bearing: [0, 3599],
    speed: [100, 532],
    curl: [-3, 3],
  },
  ridge: {
    /** Pixels from the start to the finish: 10 to 60 s at cruise. */
    length: [750, 4500],
    region: [0, 4],
    fuel: [1, 1800],
    wind: [-30, 30],
    x: [0, 4800],
    y: [0, 240],
    groundY: [0, 224],
    startX: [-110, 4800],
    startY: [32, 224],
    groundCorners: 640,
    rocks: 64,
    /** Of all rocks together, and of all tunnels. */
    rockCorners: 1600,
    tunnels: 32,
    tunnelCorners: 640,
    cans: 64,
    camps: 32,
    boulders: 32,
    gusts: 32,
  },
} as const;

/** The kinds of comet that a course can send. */
export const COURSE_KINDS = ['plain', 'ice', 'splitter', 'curver', 'pod'] as const;

export interface CourseComet {
  /** The step at which it is due in the ring, and its bearing then: tenths of a degree, clockwise from straight up. */
  readonly time: number;
  readonly bearing: number;
  readonly kind: (typeof COURSE_KINDS)[number];
  /** In 256ths of a pixel a step. */
  readonly speed: number;
  /** Bearing a step. A curver has some, and no other kind has any. */
  readonly curl: number;
}

export interface CometsCourse {
  readonly stage: 'comets';
  readonly name: string;
  /** Chooses the backdrop and the song. */
  readonly sky: number;
  /** It holds from the start. */
  readonly bargain?: Bargain;
  /** In any order. The course ends half a second after the last is due, once none is left. */
  readonly comets: readonly CourseComet[];
}

/** A wind in the columns from `left` to `right`, both included: downward, in pixels a second. */
export interface Gust {
  readonly left: number;
  readonly right: number;
  readonly wind: number;
}

export interface RidgeCourse {
  readonly stage: 'ridge';
  readonly name: string;
  /** Chooses the light, the scenery and the song. */
  readonly region: number;
  /** The plane's centre at the start, and the column at which the run ends. */
  readonly start: Point;
  readonly finish: number;
  /** Steps of fuel at the start, and in each can. */
  readonly fuel: number;
  readonly canFuel: number;
  /** The surface, from left to right. It runs on level before its first corner and after its last. */
  readonly ground: readonly Point[];
  /** The closed outlines of roofs and floating rock. Each goes to the right once, and back once. */
  readonly rocks: readonly (readonly Point[])[];
  /** The line down the middle of each golden tunnel's air, from left to right. */
  readonly tunnels: readonly (readonly Point[])[];
  readonly cans: readonly Point[];
  /** The column of each camp's middle. It stands on the ground. */
  readonly camps: readonly number[];
  /** Where boulders hang. */
  readonly boulders: readonly Point[];
  readonly gusts: readonly Gust[];
}

export type Course = CometsCourse | RidgeCourse;

/** Why a course cannot be played. docs/courses.md explains each code. */
export interface Fault {
  readonly code:
    | 'wrong-type'
    | 'unknown-key'
    | 'out-of-range'
    | 'too-few'
    | 'too-many'
    | 'bad-name'
    | 'too-short'
    | 'too-long'
    | 'too-early'
    | 'too-dense'
    | 'bad-curl'
    | 'backward'
    | 'tangled'
    | 'in-rock'
    | 'not-level'
    | 'same-column';
  /** The keys that lead to it in the document, such as `['cans', 3]`. */
  readonly path: readonly (string | number)[];
}

/** The fault of a course whose `length` is outside `limits`, if it is. */
export function lengthFaults(
  length: number,
  [least, most]: readonly [number, number],
  path: Fault['path'],
): Fault[] {
  if (length < least) return [{ code: 'too-short', path }];
  return length > most ? [{ code: 'too-long', path }] : [];
}

/** Every key that can affect a run, at any depth. As a replacer, the list also fixes their order. */
// biome-ignore format: a table
const PLAYED_KEYS = [
  'stage', 'bargain', 'comets', 'time', 'bearing', 'kind', 'speed', 'curl',
  'start', 'finish', 'fuel', 'canFuel', 'ground', 'rocks', 'tunnels', 'cans', 'camps', 'boulders', 'gusts',
  'x', 'y', 'left', 'right', 'wind',
];

/** A course's identity, in 13 letters and digits. Its name and its look are no part of it. Saves store it. */
export function courseId(course: Course): string {
  return hashWide(JSON.stringify(course, PLAYED_KEYS));
}
