/**
 * The range as prepared polygons, one piece to a section. A piece has its own origin, so `collision/`
 * sees only small coordinates however far the plane has flown.
 */

import { type Point, type Polygon, polygon } from '../../collision/index.ts';
import type { Fixtures, Stretch } from './land.ts';
import { layOut } from './layout.ts';
import { RANGE } from './tuning.ts';

export interface Piece extends Fixtures {
  readonly section: number;
  /** Where the piece's own (0, 0) lies in the world. */
  readonly origin: Point;
  /** The ground, then any rock above it. */
  readonly rocks: readonly Polygon[];
}

/** Enough for a run, its replay and the title's demo at once. */
const KEPT = 12;
const recent: { readonly seed: number; readonly piece: Piece }[] = [];

function prepare(seed: number, section: number): Piece {
  const { ground, aloft, cans, camps, boulders, gusts, lodes } = layOut(seed, section);
  const origin = { x: section * RANGE.section, y: 0 };
  return { section, origin, rocks: [ground, ...aloft].map(polygon), cans, camps, boulders, gusts, lodes };
}

export function pieceOf(seed: number, section: number): Piece {
  const known = recent.find((entry) => entry.seed === seed && entry.piece.section === section);
  if (known) return known.piece;
  const piece = prepare(seed, section);
  if (recent.unshift({ seed, piece }) > KEPT) recent.pop();
  return piece;
}

export function sectionAt(x: number): number {
  return Math.floor(x / RANGE.section);
}

/** The one or two pieces within `reach` pixels of the world's column `x`. */
export function piecesNear(seed: number, x: number, reach: number): Piece[] {
  const first = sectionAt(x - reach);
  const last = sectionAt(x + reach);
  return first === last ? [pieceOf(seed, first)] : [pieceOf(seed, first), pieceOf(seed, last)];
}

/** A world point as seen from `origin`. */
export function relative({ x, y }: Point, origin: Point): Point {
  return { x: x - origin.x, y: y - origin.y };
}

/** A point of a piece, in the world. */
export function placed({ x, y }: Point, origin: Point): Point {
  return { x: x + origin.x, y: y + origin.y };
}

/** Where in the world the cans, camps or boulders are that lie within `reach` pixels of column `x`. */
export function fixturesNear(
  seed: number,
  kind: 'cans' | 'camps' | 'boulders',
  x: number,
  reach: number,
): Point[] {
  const near: Point[] = [];
  for (const piece of piecesNear(seed, x, reach)) {
    for (const place of piece[kind]) {
      if (Math.abs(piece.origin.x + place.x - x) <= reach) near.push(placed(place, piece.origin));
    }
  }
  return near;
}

function stretchAt<T extends Stretch>({ origin }: Piece, stretches: readonly T[], x: number): T | undefined {
  return stretches.find(({ left, right }) => left <= x - origin.x && x - origin.x <= right);
}

/** The wind in the world's column `x`: downward, in pixels a second. */
export function windAt(seed: number, x: number): number {
  const piece = pieceOf(seed, sectionAt(x));
  return stretchAt(piece, piece.gusts, x)?.wind ?? 0;
}

/** Whether a world point is in the tight route of a fork. */
export function inLode(seed: number, { x, y }: Point): boolean {
  const piece = pieceOf(seed, sectionAt(x));
  return y > (stretchAt(piece, piece.lodes, x)?.top ?? y);
}
