/** A page of the Lab: a shape to move, what the collision tests make of it, and a figure that shows why. */

import type { Box } from '../../art/panel.ts';
import type { Point } from '../../collision/index.ts';
import { type Key, t } from '../../words/index.ts';
import type { Figure } from './figure.ts';

/** The player's latest move of the shape: one tap, one hold or one drag. */
export interface Move {
  readonly from: Point;
  readonly to: Point;
}

/** One line of the working. A line that is a test of its own has an answer. */
export type Row = readonly [name: string, working: string, hit?: boolean];

export interface Reading {
  readonly rows: readonly Row[];
  readonly hit: boolean;
  /** The word for it, where that is not HIT or MISS. */
  readonly verdict?: string;
  /** Two lines at most. It follows the shape, and must be true wherever that goes. */
  readonly caption: string;
}

export interface Page<Read extends Reading = Reading> {
  readonly title: Key;
  /** Screen pixels to one of the page's. */
  readonly zoom: number;
  readonly start: Point;
  /** Where the shape may go. */
  readonly room: Box;
  read(move: Move): Read;
  /** Paints the backdrop and the sprites, so it waits until the page is opened. */
  createFigure(): Figure<Read>;
}

export function verdictOf({ verdict, hit }: Reading): string {
  return verdict ?? t(hit ? 'lab.verdict.hit' : 'lab.verdict.miss');
}

/** The whole reading as sentences, verdict first, for a screen reader. */
export function spoken(reading: Reading): string {
  const rows = reading.rows.map(([name, working, hit]) =>
    t(hit === undefined ? 'lab.say.row' : hit ? 'lab.say.rowHit' : 'lab.say.rowMiss', { name, working }),
  );
  return [`${verdictOf(reading)}.`, reading.caption, ...rows].join(' ');
}

/** With a true minus sign, and a plus sign too. */
export function signed(value: number): string {
  return `${value < 0 ? '−' : value > 0 ? '+' : ''}${Math.abs(value)}`;
}

/** Formulas and coordinates are written alike in every language: a decimal comma would split a pair. */
export function pair({ x, y }: Point, decimals = 0): string {
  return `(${x.toFixed(decimals)}, ${y.toFixed(decimals)})`.replaceAll('-', '−');
}
