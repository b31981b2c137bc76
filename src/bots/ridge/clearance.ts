/** The range as a pilot judges it: for each column, the rows where the plane's centre would meet rock. */

import {
  HULLS,
  REACH,
  remembered,
  type Span,
  sectionAt,
  sectionOf,
  spansAt,
  type TerrainSource,
  tunnelRowAt,
  windAt,
} from '../../game/ridge/index.ts';
import { SCREEN } from '../../game/run.ts';

export interface Column {
  /** The plane is clear above `floor`, unless it is within one of `aloft`. */
  readonly floor: number;
  readonly aloft: readonly Span[];
  readonly wind: number;
  /** The row of the middle of a golden tunnel. */
  readonly tunnel: number | undefined;
}

function merged(spans: readonly Span[]): Span | undefined {
  if (spans.length === 0) return undefined;
  return {
    top: Math.min(...spans.map(({ top }) => top)),
    bottom: Math.max(...spans.map(({ bottom }) => bottom)),
  };
}

/** The spans from the top down, with those that overlap made one. */
function joined(spans: readonly Span[]): Span[] {
  const apart: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.top - b.top)) {
    const last = apart.at(-1);
    if (!last || last.bottom < span.top) apart.push(span);
    else if (last.bottom < span.bottom) apart[apart.length - 1] = { top: last.top, bottom: span.bottom };
  }
  return apart;
}

/** The rows that each column of the hull takes up, in any pose. */
const SILHOUETTE = Array.from({ length: 2 * REACH.x + 1 }, (_, i) => {
  const dx = i - REACH.x;
  const spans = Object.values(HULLS).flatMap((hull) => spansAt(hull, Math.min(dx, REACH.x - 1)));
  return { dx, top: 0, bottom: 0, ...merged(spans) };
});

/** The rows, from the centre of a square that is `dx` ahead, in which the plane's centre would meet it. */
export function rowsMeeting(dx: number, reach: number): Span | undefined {
  if (Math.abs(dx) > REACH.x + reach) return undefined;
  const near = SILHOUETTE.filter((column) => Math.abs(column.dx - dx) <= reach);
  return merged(near.map(({ top, bottom }) => ({ top: -reach - bottom, bottom: reach - top })));
}

export type Clearance = (x: number) => Column;

export function createClearance(source: TerrainSource): Clearance {
  const rockAt = remembered((x) => {
    const { origin, rocks } = sectionOf(source, sectionAt(x));
    const [ground, ...above] = rocks.map((rock) => spansAt(rock, x - origin.x));
    return { ground: ground?.[0]?.top ?? SCREEN, aloft: above.flat() };
  });
  return remembered((x) => {
    let floor: number = SCREEN;
    const spans: Span[] = [];
    for (const { dx, top, bottom } of SILHOUETTE) {
      const { ground, aloft } = rockAt(x + dx);
      floor = Math.min(floor, ground - bottom);
      for (const span of aloft) spans.push({ top: span.top - bottom, bottom: span.bottom - top });
    }
    return { floor, aloft: joined(spans), wind: windAt(source, x), tunnel: tunnelRowAt(source, x) };
  });
}
