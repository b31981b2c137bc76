/** A page of the Lab: a shape to move, what the collision tests make of it, and a figure that shows why. */

import type { Box } from '../../art/panel.ts';
import type { Point } from '../../collision/index.ts';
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
  readonly title: string;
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
  return verdict ?? (hit ? 'HIT' : 'MISS');
}

/** The whole reading as sentences, verdict first, for a screen reader. */
export function spoken(reading: Reading): string {
  const rows = reading.rows.map(
    ([name, working, hit]) => `${name}: ${working}${hit === undefined ? '' : hit ? ', hit' : ', miss'}.`,
  );
  return [`${verdictOf(reading)}.`, reading.caption, ...rows].join(' ');
}

/** With a true minus sign, and a plus sign too. */
export function signed(value: number): string {
  return `${value < 0 ? '−' : value > 0 ? '+' : ''}${Math.abs(value)}`;
}

export function pair({ x, y }: Point): string {
  return `(${x}, ${y})`.replaceAll('-', '−');
}
