/**
 * Compiles a chart to a course. A chart runs down the page in time, one row to a beat, and across it in bearing, clockwise
 * from straight up, one column to ten degrees. A symbol stands where and when its comet is due in the ring.
 * The laser points at the first column when the first row is due, and turns one column in ten steps.
 */

import type { CometsCourse, CourseComet } from '../course.ts';
import { divide } from '../integers.ts';
import { TURN } from './field.ts';
import { COMET, speedFor, WAVES } from './tuning.ts';

/** A part of a chart, at one pace. */
interface Passage {
  /** Steps that a comet takes from the middle of an edge to the shield, and steps from one row to the next. */
  readonly flight: number;
  readonly beat: number;
  readonly rows: readonly string[];
}

export interface Chart extends Pick<CometsCourse, 'sky' | 'bargain'> {
  readonly passages: readonly Passage[];
}

const COLUMNS = 36;
const EMPTY = '.';

/** `haste` is a percentage of the passage's speed. */
const SYMBOLS: Readonly<Record<string, { kind: CourseComet['kind']; curl?: number; haste?: number }>> = {
  o: { kind: 'plain' },
  '!': { kind: 'plain', haste: 220 },
  '*': { kind: 'ice' },
  8: { kind: 'splitter' },
  '>': { kind: 'curver', curl: COMET.curl },
  '<': { kind: 'curver', curl: -COMET.curl },
  '+': { kind: 'pod' },
};

function cometsIn(name: string, row: string, time: number, flight: number): CourseComet[] {
  if (row.length !== COLUMNS)
    throw new RangeError(`${name} has a row of ${row.length} columns, not ${COLUMNS}`);
  return [...row].flatMap((symbol, column) => {
    if (symbol === EMPTY) return [];
    const meaning = SYMBOLS[symbol];
    if (!meaning) throw new RangeError(`${name} has an unknown symbol, "${symbol}"`);
    const { kind, curl = 0, haste = 100 } = meaning;
    const speed = kind === 'pod' ? COMET.podSpeed : divide(speedFor(flight) * haste, 100);
    return { time, bearing: (column * TURN) / COLUMNS, kind, speed, curl };
  });
}

/** Throws a `RangeError` with the course's `name` if a row cannot be read. `checkCourse` judges the result. */
export function chartedCourse(name: string, { sky, bargain, passages }: Chart): CometsCourse {
  let time: number = WAVES.lead;
  const comets = passages.flatMap(({ flight, beat, rows }) => {
    const start = time;
    time += rows.length * beat;
    return rows.flatMap((row, i) => cometsIn(name, row, start + i * beat, flight));
  });
  return { stage: 'comets', name, sky, ...(bargain && { bargain }), comets };
}
