/**
 * Reads a written course from a picture in text. A character is 16 px wide and 8 px high, and the last
 * line lies on row 224 of the screen. Outlines run straight from the middle of one column to the next.
 *
 *     #  rock       .  its lower half   '  its upper half   Rock in the first line hangs from above the screen.
 *     >  the start  |  the finish       =  the middle of a golden tunnel
 *     o  a can      A  a camp           *  a boulder        +  a trail      ^ v  a gust in this column
 */

import type { Point } from '../../collision/index.ts';
import { divide } from '../integers.ts';
import type { Gust, Plan, WrittenCourse } from './plan.ts';
import { FUEL, RANGE } from './tuning.ts';

const CELL = { width: 16, height: 8, half: 4 } as const;
const FOOT = 224;
/** The wind of a gust, in pixels a second. */
const GUST = 24;

export interface Drawing {
  /** It begins and ends with a line break, as a template literal on lines of its own does. */
  readonly picture: string;
  /** A place in `REGIONS`, for the light and the scenery. */
  readonly region: number;
  /** Steps of fuel at the start, and in each can. */
  readonly fuel?: number;
  readonly canFuel?: number;
}

/** Rock in column `x`, from row `top` to row `bottom`. */
interface Slice {
  readonly x: number;
  readonly top: number;
  readonly bottom: number;
}

function slicesOf(column: string, x: number): Slice[] {
  const rowOf = (line: number): number => FOOT - (column.length - line) * CELL.height;
  return [...column.matchAll(/\.?#+'?|\.'?|'/g)].map(({ 0: rock, index }) => ({
    x,
    top: index === 0 ? 0 : rowOf(index) + (rock.startsWith('.') ? CELL.half : 0),
    bottom: rowOf(index + rock.length) - (rock.endsWith("'") ? CELL.half : 0),
  }));
}

/** Strings together things that lie in neighbouring columns, wherever `joins` allows. */
function chains<T extends { readonly x: number }>(
  things: readonly T[],
  joins: (a: T, b: T) => boolean,
): T[][] {
  const all: T[][] = [];
  for (const thing of things) {
    const chain = all.find((each) => {
      const last = each.at(-1) as T;
      return last.x + CELL.width === thing.x && joins(last, thing);
    });
    if (chain) chain.push(thing);
    else all.push([thing]);
  }
  return all;
}

/** The point in which a rock ends, one column to the left (−1) or right (1) of its last slice. */
function tipOf({ x, top, bottom }: Slice, side: number): Slice {
  const y = top === 0 ? 0 : divide(top + bottom, 2);
  return { x: x + side * CELL.width, top: y, bottom: y };
}

function rocksOf(slices: readonly Slice[]): Slice[][] {
  return chains(slices, (a, b) => a.top <= b.bottom && b.top <= a.bottom).map((rock) => [
    tipOf(rock[0] as Slice, -1),
    ...rock,
    tipOf(rock.at(-1) as Slice, 1),
  ]);
}

function outlineOf(rock: readonly Slice[]): Point[] {
  const underside = rock.map(({ x, bottom }) => ({ x, y: bottom })).reverse();
  return [...rock.map(({ x, top }) => ({ x, y: top })), ...underside];
}

function gustsOf(marks: readonly Point[], wind: number): Gust[] {
  const columns = marks.filter(({ x }, i) => x !== marks[i - 1]?.x);
  return chains(columns, () => true).map((gust) => {
    const left = gust[0]?.x ?? 0;
    return { left, right: left + gust.length * CELL.width - 1, wind };
  });
}

/** The picture's columns as strings, from the top down. Its last column runs on to the next flag. */
function columnsOf(picture: string): string[] {
  const lines = picture.split('\n').slice(1, -1);
  const last = Math.max(...lines.map(({ length }) => length)) - 1;
  const perSection = RANGE.section / CELL.width;
  return Array.from({ length: Math.ceil(last / perSection) * perSection + 1 }, (_, i) =>
    lines
      .map((line) => line[Math.min(i, last)] ?? ' ')
      .map((cell) => (i > last && cell === '|' ? ' ' : cell))
      .join(''),
  );
}

function checkPicture(name: string, picture: string): void {
  const stray = /[^\n #.'>|=oA*+^v]/.exec(picture);
  if (stray) throw new RangeError(`${name} has an unknown mark, ${JSON.stringify(stray[0])}`);
  if (!picture.includes('>')) throw new RangeError(`${name} has no start`);
  if (!picture.includes('|')) throw new RangeError(`${name} has no finish`);
}

/** Throws a `RangeError` with the course's `name` if the picture cannot be read. */
export function drawnCourse(name: string, drawing: Drawing): WrittenCourse {
  const { picture, region, fuel = FUEL.tank, canFuel = FUEL.can } = drawing;
  checkPicture(name, picture);
  const columns = columnsOf(picture);
  const slices = columns.flatMap((column, i) => slicesOf(column, i * CELL.width));
  const groundAt = (x: number): Point => ({
    x,
    y: slices.find((slice) => slice.x === x && slice.bottom === FOOT)?.top ?? FOOT,
  });
  const marks = (mark: string): Point[] =>
    columns.flatMap((column, i) =>
      [...column].flatMap((cell, line) =>
        cell === mark
          ? { x: i * CELL.width, y: FOOT - (column.length - line) * CELL.height + CELL.half }
          : [],
      ),
    );
  const ground = columns.map((_, i) => groundAt(i * CELL.width));
  const rocks = rocksOf(slices.filter(({ bottom }) => bottom < FOOT));
  const tunnels = chains(marks('='), (a, b) => Math.abs(a.y - b.y) <= 3 * CELL.height);

  function planAt(left: number): Plan {
    /** The part of a line that lies in this section. Two sections share the corner at their flag. */
    const cut = <T extends { readonly x: number }>(line: readonly T[]): T[] =>
      line
        .map((corner) => ({ ...corner, x: corner.x - left }))
        .filter(({ x }) => x >= 0 && x <= RANGE.section);
    const here = (places: Point[]): Point[] => cut(places).filter(({ x }) => x < RANGE.section);
    return {
      region,
      canFuel,
      ground: cut(ground),
      aloft: rocks
        .map(cut)
        .filter(({ length }) => length > 1)
        .map(outlineOf),
      tunnels: tunnels.map(cut).filter(({ length }) => length > 1),
      cans: here(marks('o')),
      camps: here(marks('A').map(({ x }) => groundAt(x))),
      boulders: here(marks('*')),
      trail: here(marks('+')),
      gusts: [...gustsOf(here(marks('^')), -GUST), ...gustsOf(here(marks('v')), GUST)],
    };
  }

  const flags = ground.slice(0, -1).filter(({ x }) => x % RANGE.section === 0);
  const [start, finish] = [marks('>')[0], marks('|')[0]] as [Point, Point];
  return { kind: 'written', sections: flags.map(({ x }) => planAt(x)), start, fuel, finish: finish.x };
}
