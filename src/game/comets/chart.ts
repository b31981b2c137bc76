/**
 * Reads a written course. A chart runs down the page in time, one row to a beat, and across it in bearing, clockwise
 * from straight up, one column to ten degrees. A symbol stands where and when its comet is due in the ring.
 * The laser points at the first column when the first row is due, and turns one column in ten steps.
 */

import type { CometKind } from '../events.ts';
import { divide } from '../integers.ts';
import { STEPS_PER_SECOND } from '../run.ts';
import { TURN } from './field.ts';
import type { Arrival, Passage, Wave } from './state.ts';
import { COMET, speedFor, TOP_SPEED, WAVES } from './tuning.ts';
import { arrivalFor, waveFrom } from './waves.ts';

const COLUMNS = 36;
const EMPTY = '.';

/** `haste` is a percentage of the passage's speed. */
const SYMBOLS: Readonly<Record<string, { kind: CometKind; curl?: number; haste?: number }>> = {
  o: { kind: 'plain' },
  '!': { kind: 'plain', haste: 220 },
  '*': { kind: 'ice' },
  8: { kind: 'splitter' },
  '>': { kind: 'curver', curl: COMET.curl },
  '<': { kind: 'curver', curl: -COMET.curl },
  '+': { kind: 'pod' },
};

/** The seconds that a trial may last. */
const SECONDS = { least: 15, most: 35 } as const;

function rowArrivals(row: string, time: number, flight: number): Arrival[] {
  return [...row].flatMap((symbol, column) => {
    const meaning = SYMBOLS[symbol];
    if (!meaning) return [];
    const { kind, curl = 0, haste = 100 } = meaning;
    const speed = kind === 'pod' ? COMET.podSpeed : divide(speedFor(flight) * haste, 100);
    return arrivalFor(kind, { bearing: (column * TURN) / COLUMNS, time }, speed, curl);
  });
}

function arrivalsOf(chart: readonly Passage[]): Arrival[] {
  let time = WAVES.lead;
  return chart.flatMap(({ flight, beat, rows }) => {
    const start = time;
    time += rows.length * beat;
    return rows.flatMap((row, i) => rowArrivals(row, start + i * beat, flight));
  });
}

export function chartedWave(chart: readonly Passage[]): Wave {
  return waveFrom(arrivalsOf(chart));
}

function faultOfPassage({ flight, beat, rows }: Passage): string | undefined {
  for (const [name, value] of Object.entries({ flight, beat })) {
    if (!Number.isInteger(value) || value < 1 || value > 600)
      return `${name} must be an integer from 1 to 600, not ${value}`;
  }
  for (const [i, row] of rows.entries()) {
    if (row.length !== COLUMNS) return `row ${i + 1} must have ${COLUMNS} columns, not ${row.length}`;
    const stray = [...row].find((symbol) => symbol !== EMPTY && !SYMBOLS[symbol]);
    if (stray) return `row ${i + 1} has the unknown symbol "${stray}"`;
  }
  return undefined;
}

function faultOfChart(chart: readonly Passage[]): string | undefined {
  for (const [i, passage] of chart.entries()) {
    const fault = faultOfPassage(passage);
    if (fault) return `in passage ${i + 1}, ${fault}`;
  }
  const arrivals = arrivalsOf(chart);
  if (arrivals.length === 0) return 'it has no comet, and so no finish';
  if (arrivals.some(({ speed }) => speed > TOP_SPEED))
    return 'a comet is faster than the top speed of endless play';
  if (arrivals.some(({ at }) => at < 0))
    return 'a comet would have to set off before the start: make it later or faster';
  const { length } = waveFrom(arrivals);
  if (length >= SECONDS.least * STEPS_PER_SECOND && length <= SECONDS.most * STEPS_PER_SECOND)
    return undefined;
  return `it must last ${SECONDS.least} to ${SECONDS.most} s, not ${length} steps`;
}

/** Throws a `RangeError` that names the trial and the first limit that its chart breaks. */
export function checkChart(id: string, chart: readonly Passage[]): void {
  const fault = faultOfChart(chart);
  if (fault) throw new RangeError(`Trial "${id}": ${fault}`);
}
