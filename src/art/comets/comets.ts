/** Each kind of comet: its frames, and the inks of its tail and debris. */

import { type Bitmap, inkAt, outlined, paint, type Rows, recolour, sprite } from '../bitmap.ts';
import type { Ink } from '../palette.ts';
import { CRACKED_ICE, ICE, PIECE, POD, ROCK, SHARD, SHOT, SPLITTER } from './kinds.ts';

const DARKER: Partial<Record<Ink, Ink>> = { q: 'o', p: 'o', o: 'n', n: 'm' };
const CRATERS = [
  [2, 3, 2],
  [8, 8, 4],
  [12, 3, 1],
  [15, 8, 2],
] as const;
const ROLL = 16;

/** Craters roll across the rock while its light stays put. */
function rolling(): Bitmap[] {
  const rock = sprite(ROCK);
  return Array.from({ length: ROLL / 2 }, (_, frame) =>
    paint(rock.width, rock.height, (x, y) => {
      const ink = inkAt(rock, x, y);
      const inCrater = (down: number): boolean =>
        CRATERS.some(
          ([left, top, size]) => (x - ((left + 2 * frame) % ROLL) + 1) ** 2 + (y - down - top) ** 2 <= size,
        );
      if (!ink || !inCrater(0)) return ink;
      const floor = DARKER[ink] ?? ink;
      return inCrater(1) ? floor : (DARKER[floor] ?? floor);
    }),
  );
}

/** A gleam crosses the crystal, and then it rests. */
function gleaming(rows: Rows): Bitmap[] {
  const crystal = sprite(rows);
  const bright = recolour(crystal, { H: 'w', G: 'w', F: 'H' });
  return Array.from({ length: 8 }, (_, frame) =>
    paint(crystal.width, crystal.height, (x, y) =>
      inkAt(Math.abs(x + y - 3 * frame - 3) < 2 ? bright : crystal, x, y),
    ),
  );
}

/** Three hooked blades that spin. */
function spinning(): Bitmap[] {
  return Array.from({ length: 4 }, (_, frame) =>
    paint(13, 13, (x, y) => {
      const [dx, dy] = [x - 6, y - 6];
      const range = Math.hypot(dx, dy);
      const blade = Math.cos(3 * Math.atan2(dy, dx) - range * 0.6 - (frame * Math.PI) / 2);
      if (range < 1.5) return 'w';
      if (range > 6.7 || (range > 3 && blade < range * 0.22 - 1.2)) return undefined;
      return dx + dy < -2 || range < 2.5 ? 'L' : dx + dy < 4 ? 'U' : 'e';
    }),
  );
}

function glowing(rows: Rows, swaps: Partial<Record<Ink, Ink>>): Bitmap[] {
  const plain = sprite(rows);
  const lit = recolour(plain, swaps);
  return [plain, plain, plain, lit, lit, lit];
}

interface CometArt {
  frames(): Bitmap[];
  /** From hot to cold. */
  readonly inks: readonly [Ink, ...Ink[]];
}

function art(frames: () => Bitmap[], ...inks: [Ink, ...Ink[]]): CometArt {
  return { frames: () => frames().map((frame) => outlined(frame, 'k')), inks };
}

export const COMET_ART = {
  plain: art(rolling, 'q', 'p', 'o', 'n', 'm'),
  ice: art(() => gleaming(ICE), 'w', 'H', 'G', 'F', 'E'),
  cracked: art(() => gleaming(CRACKED_ICE), 'H', 'G', 'F', 'E'),
  splitter: art(() => glowing(SPLITTER, { p: 'R', q: 'p' }), 'q', 'g', 'g', 'f', 'c'),
  piece: art(() => glowing(PIECE, { p: 'R', q: 'p' }), 'g', 'g', 'f', 'c'),
  curver: art(spinning, 'w', 'L', 'e', 'd', 'c'),
  pod: art(() => glowing(POD, { R: 'q', D: 'w', C: 'D' }), 'D', 'D', 'C', 'B', 'A'),
  shard: art(() => glowing(SHARD, { q: 'w', p: 'q' }), 'w', 'q', 'p', 'e', 'd'),
  shot: art(() => glowing(SHOT, { p: 'w', q: 'p' }), 'p', 'R', 'R', 'n', 'm'),
} as const;
