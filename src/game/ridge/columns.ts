/** A polygon cut into columns of pixels. It is how rock is painted, and how a bot sees it. */

import type { Polygon } from '../../collision/index.ts';

/** Rows from `top` to `bottom`, both included. */
export interface Span {
  readonly top: number;
  readonly bottom: number;
}

/** The pixels of column `x` that lie in the polygon, from the top down. The last column has none. */
export function spansAt({ points, bounds }: Polygon, x: number): Span[] {
  if (x < bounds.left || x > bounds.right) return [];
  const crossings: { readonly above: number; readonly below: number }[] = [];
  let a = points.at(-1);
  for (const b of points) {
    if (a && a.x <= x !== b.x <= x) {
      const rise = (b.y - a.y) * (x - a.x);
      const run = b.x - a.x;
      crossings.push({ above: a.y + Math.floor(rise / run), below: a.y + Math.ceil(rise / run) });
    }
    a = b;
  }
  crossings.sort((p, q) => p.above + p.below - q.above - q.below);
  const spans: Span[] = [];
  crossings.forEach(({ below: top }, i) => {
    const bottom = crossings[i + 1]?.above ?? top;
    if (i % 2 === 0 && top <= bottom) spans.push({ top, bottom });
  });
  return spans;
}

/** More columns than the screen has, and a power of two. */
const CACHE_SIZE = 512;

/** `measure`, with its answers for the latest columns cached. */
export function remembered<T>(measure: (x: number) => T): (x: number) => T {
  const cache = new Array<{ readonly x: number; readonly value: T } | undefined>(CACHE_SIZE).fill(undefined);
  return (x) => {
    let entry = cache[x & (CACHE_SIZE - 1)];
    if (entry?.x !== x) {
      entry = { x, value: measure(x) };
      cache[x & (CACHE_SIZE - 1)] = entry;
    }
    return entry.value;
  };
}
