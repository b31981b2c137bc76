/**
 * A made course as bytes, and back. The document is laid out in columns of like numbers, such as the height of
 * every corner. A column is written as the differences between neighbours, which are small and repeat, and deflated.
 */

import { deflateSync } from 'fflate';
import type { Point } from '../collision/index.ts';
import { BARGAIN_IDS } from '../game/comets/index.ts';
import { COURSE_KINDS, type CometsCourse, type Course, type RidgeCourse } from '../game/course.ts';
import { checkCourse, type Stage } from '../game/index.ts';
import { createReader, inflateAtMost, numberBytes, type Reader } from './bytes.ts';
import { newer } from './refusal.ts';

type Column = readonly number[];
/** Returns the next column. */
type Columns = () => Column;

/** Over twice what the largest course takes. */
const MOST_BYTES = 32_000;

/** 0, −1, 1, −2 … as 0, 1, 2, 3 … */
const zigzag = (value: number): number => (value < 0 ? -2 * value - 1 : 2 * value);
const unzigzag = (value: number): number => (value % 2 ? -(value + 1) / 2 : value / 2);

function bytesOf(columns: readonly Column[]): Uint8Array {
  const bytes: number[] = [];
  for (const column of columns) {
    bytes.push(...numberBytes(column.length));
    column.forEach((value, i) => void bytes.push(...numberBytes(zigzag(value - (column[i - 1] ?? 0)))));
  }
  return new Uint8Array(bytes);
}

function readColumn(reader: Reader): Column {
  const column: number[] = [];
  for (let left = reader.number(); left > 0; left--)
    column.push((column.at(-1) ?? 0) + unzigzag(reader.number()));
  return column;
}

/** A column for each key. */
const table = <Key extends string>(rows: readonly Record<Key, number>[], keys: readonly Key[]): Column[] =>
  keys.map((key) => rows.map((row) => row[key]));

function readTable<Key extends string>(next: Columns, keys: readonly Key[]): Record<Key, number>[] {
  const columns = keys.map(next);
  const [first = []] = columns;
  return first.map(
    (_, row) => Object.fromEntries(keys.map((key, i) => [key, columns[i]?.[row]])) as Record<Key, number>,
  );
}

const POINT = ['x', 'y'] as const;
const GUST = ['left', 'right', 'wind'] as const;
const COMET = ['time', 'bearing', 'kind', 'speed', 'curl'] as const;

/** How many points each line has, and then all the points. */
const lines = (all: readonly (readonly Point[])[]): Column[] => [
  all.map(({ length }) => length),
  ...table(all.flat(), POINT),
];

function readLines(next: Columns): Point[][] {
  const [lengths, points] = [next(), readTable(next, POINT)];
  return lengths.map((length) => points.splice(0, length));
}

/** A kind and a bargain are their places in the game's lists, which only grow at the end. */
function cometsColumns({ sky, bargain, comets }: CometsCourse): Column[] {
  const rows = comets.map((comet) => ({ ...comet, kind: COURSE_KINDS.indexOf(comet.kind) }));
  return [bargain ? [sky, BARGAIN_IDS.indexOf(bargain)] : [sky], ...table(rows, COMET)];
}

function readComets(next: Columns): object {
  const [sky, bargain] = next();
  const comets = readTable(next, COMET).map((comet) => ({ ...comet, kind: COURSE_KINDS[comet.kind] }));
  return { sky, ...(bargain !== undefined && { bargain: BARGAIN_IDS[bargain] }), comets };
}

const ridgeColumns = (course: RidgeCourse): Column[] => [
  [course.region, course.start.x, course.start.y, course.finish, course.fuel, course.canFuel],
  ...table(course.ground, POINT),
  ...lines(course.rocks),
  ...lines(course.tunnels),
  ...table(course.cans, POINT),
  course.camps,
  ...table(course.boulders, POINT),
  ...table(course.gusts, GUST),
];

function readRidge(next: Columns): object {
  const [region, x, y, finish, fuel, canFuel] = next();
  return {
    region,
    start: { x, y },
    finish,
    fuel,
    canFuel,
    ground: readTable(next, POINT),
    rocks: readLines(next),
    tunnels: readLines(next),
    cans: readTable(next, POINT),
    camps: next(),
    boulders: readTable(next, POINT),
    gusts: readTable(next, GUST),
  };
}

const columnsOf = (course: Course): Column[] => [
  Array.from(course.name, (character) => character.charCodeAt(0)),
  ...(course.stage === 'comets' ? cometsColumns(course) : ridgeColumns(course)),
];

/** `course` has no fault. */
export const packCourse = (course: Course): Uint8Array => deflateSync(bytesOf(columnsOf(course)));

/** Returns a course with no fault, or throws a `Refusal`. */
export function unpackCourse(stage: Stage, packed: Uint8Array): Course {
  const reader = createReader(inflateAtMost(packed, MOST_BYTES));
  const columns: Column[] = [];
  while (!reader.ended()) columns.push(readColumn(reader));
  let read = 0;
  const next = (): Column => columns[read++] ?? [];
  const name = String.fromCharCode(...next());
  const course = { stage, name, ...(stage === 'comets' ? readComets(next) : readRidge(next)) } as Course;
  // The checksum has ruled out an accident, and a later release may accept more or add to the columns.
  if (checkCourse(course).length > 0 || JSON.stringify(columnsOf(course)) !== JSON.stringify(columns))
    throw newer();
  return course;
}
