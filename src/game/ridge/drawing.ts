/**
 * Compiles a drawing in text to a course. A character is 16 px wide and 8 px high, and the last
 * line lies on row 224 of the screen. Outlines run straight from the middle of one column to the next.
 *
 *     #  rock       .  its lower half   '  its upper half   Rock in the first line hangs from above the screen.
 *     >  the start  |  the finish       =  the middle of a golden tunnel
 *     o  a can      A  a camp           *  a boulder        ^ v  a gust in this column
 */

import type { Point } from '../../collision/index.ts';
import type { Gust, RidgeCourse } from '../course.ts';
import { divide } from '../integers.ts';
import { FUEL, RANGE } from './tuning.ts';

const CELL = { width: 16, height: 8, half: 4 } as const;
const FOOT = 224;
/** The wind of a gust, in pixels a second. */
const GUST = 24;

export interface Drawing {
  /** It begins and ends with a line break, as a template literal on lines of its own does. */
  readonly grid: string;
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

/** The grid's columns as strings, from the top down. Its last column runs on to the next flag. */
function columnsOf(grid: string): string[] {
  const lines = grid.split('\n').slice(1, -1);
  const last = Math.max(...lines.map(({ length }) => length)) - 1;
  const perSection = RANGE.section / CELL.width;
  return Array.from({ length: Math.ceil(last / perSection) * perSection + 1 }, (_, i) =>
    lines
      .map((line) => line[Math.min(i, last)] ?? ' ')
      .map((cell) => (i > last && cell === '|' ? ' ' : cell))
      .join(''),
  );
}

/** The middle of each cell that holds `mark`, from left to right. */
export function marksIn(grid: string, mark: string): Point[] {
  return marksAmong(columnsOf(grid), mark);
}

function marksAmong(columns: readonly string[], mark: string): Point[] {
  return columns.flatMap((column, i) =>
    column.includes(mark)
      ? [...column].flatMap((cell, line) =>
          cell === mark
            ? { x: i * CELL.width, y: FOOT - (column.length - line) * CELL.height + CELL.half }
            : [],
        )
      : [],
  );
}

/** Throws a `RangeError` with the course's `name` if the grid cannot be read. `checkCourse` judges the result. */
export function drawnCourse(name: string, drawing: Drawing): RidgeCourse {
  const { grid, region, fuel = FUEL.tank, canFuel = FUEL.can } = drawing;
  const refuse = (what: string): never => {
    throw new RangeError(`${name} has ${what}`);
  };
  const stray = /[^\n #.'>|=oA*^v]/.exec(grid);
  if (stray) refuse(`an unknown mark, ${JSON.stringify(stray[0])}`);
  const columns = columnsOf(grid);
  const marks = (mark: string): Point[] => marksAmong(columns, mark);
  const slices = columns.map((column, i) => slicesOf(column, i * CELL.width));
  const ground = slices.map((stack, i) => ({
    x: i * CELL.width,
    y: stack.find(({ bottom }) => bottom === FOOT)?.top ?? FOOT,
  }));
  const isDrawn = ({ x }: Slice): boolean => x >= 0 && x < columns.length * CELL.width;
  const isOnGround = ({ x, y }: Point): boolean => (ground[x / CELL.width]?.y ?? FOOT) - y <= CELL.height;
  return {
    stage: 'ridge',
    name,
    region,
    start: marks('>')[0] ?? refuse('no start'),
    finish: marks('|')[0]?.x ?? refuse('no finish'),
    fuel,
    canFuel,
    ground,
    rocks: rocksOf(slices.flat().filter(({ bottom }) => bottom < FOOT)).map((rock) =>
      outlineOf(rock.filter(isDrawn)),
    ),
    tunnels: chains(marks('='), (a, b) => Math.abs(a.y - b.y) <= 3 * CELL.height).filter(
      ({ length }) => length > 1,
    ),
    cans: marks('o'),
    camps: marks('A').map((camp) => (isOnGround(camp) ? camp.x : refuse('a camp that is not on the ground'))),
    boulders: marks('*'),
    gusts: [...gustsOf(marks('^'), -GUST), ...gustsOf(marks('v'), GUST)],
  };
}
