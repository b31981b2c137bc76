/** What the painters of rock are told about the land. */

import type { Scenery } from './scenery.ts';

/** Rows from `top` to `bottom`, both included. */
export interface Span {
  readonly top: number;
  readonly bottom: number;
}

export interface Column {
  /** The rock that stands on the ground, and the rock above it, each from the top down. */
  readonly ground: readonly Span[];
  readonly aloft: readonly Span[];
  /** What the column is part of. Nothing grows on a `clearing` or a `runway`. */
  readonly kind: 'open' | 'cave' | 'clearing' | 'runway';
  /** Under an arch: how far the column is from the middle of a leg, from 0 to 1. */
  readonly leg?: number;
  /** A row in the air of a golden tunnel. The rock next above and below it is gilded. */
  readonly tunnel?: number;
}

export interface Terrain {
  columnAt(x: number): Column;
  sceneryAt(x: number): Scenery;
}

export function surfaceOf({ ground }: Column): number {
  return ground[0]?.top ?? 0;
}

/** The span of rock that holds row `y` of a column, if any does. */
export function spanAt({ ground, aloft }: Column, y: number): Span | undefined {
  for (const span of ground) if (span.top <= y && y <= span.bottom) return span;
  for (const span of aloft) if (span.top <= y && y <= span.bottom) return span;
  return undefined;
}
