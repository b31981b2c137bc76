/** The rows in which both polygons are large. Each compares two ways, as in `collision-crowds.ts`. */

import * as collision from '../../src/collision/index.ts';
import { createRandom, roll } from '../../src/game/random.ts';
import { release } from './collision-release.ts';

const { point } = collision;

function ringOf(corners, radius) {
  return Array.from({ length: corners }, (_, i) => {
    const [angle, length] = [(2 * Math.PI * i) / corners, radius()];
    return point(Math.round(length * Math.cos(angle)), Math.round(length * Math.sin(angle)));
  });
}

/** Two regular polygons pass on a diagonal. At 3,000,000 they miss by 121,000, and at 2,828,500 by 52. */
function roundMiss(corners, start) {
  const round = collision.polygon(ringOf(corners, () => 1e6));
  return {
    inputs: [{ from: point(-start, 0), to: point(0, -start) }],
    ask: ({ from, to }) => Number(collision.sweptPolygonHits(round, from, to, round)),
  };
}

/** One rough rock of radius 10,000 is swept right through another. */
function rocks({ firstContact, polygon }) {
  const random = createRandom(2006);
  const [mover, obstacle] = [0, 1].map(() => polygon(ringOf(2000, () => roll(random, 9900, 10_100))));
  const height = () => roll(random, -15_000, 15_000);
  return {
    inputs: Array.from({ length: 2 }, () => ({
      from: point(-30_000, height()),
      to: point(30_000, height()),
    })),
    ask: ({ from, to }) => Number(firstContact(mover, from, to, obstacle) !== undefined),
  };
}

const tenfold = (start) => () => ({ ours: roundMiss(10_000, start), other: roundMiss(100_000, start) });

export const LARGE_ROWS = {
  'the round miss at 10,000 corners, against 100,000': [tenfold(3e6), 'at most 20×'],
  'the same, missing by 52 and not 121,000': [tenfold(2_828_500), 'at most 20×'],
  ...(release && {
    'firstContact at 2,000 corners, against release 1.0': [
      () => ({ ours: rocks(collision), other: rocks(release) }),
      '20×',
    ],
  }),
};
