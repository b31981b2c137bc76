/** For each stage, a playable course that is at the limits of `checkCourse`. */

import { COURSE_KINDS, COURSE_LIMITS } from '../../src/game/index.ts';

const { comets, ridge } = COURSE_LIMITS;
/** Corners of ground that are left for an edit to add. */
const SPARE = 20;
const times = (length, make) => Array.from({ length }, (_, i) => make(i));

function rock(i) {
  const corners = ridge.rockCorners / ridge.rocks;
  const under = times(corners - 2, (k) => ({ x: 200 + 70 * i + 66 - 3 * k, y: 50 + ((7 * k + i) % 9) }));
  return [{ x: 200 + 70 * i, y: 0 }, { x: 200 + 70 * i + 66, y: 0 }, ...under];
}

export const LARGEST = {
  comets: {
    stage: 'comets',
    name: 'Largest',
    sky: 0,
    comets: times(comets.comets, (i) => {
      const kind = COURSE_KINDS[i % COURSE_KINDS.length];
      return {
        time: 600 + 14 * i,
        bearing: (1373 * i) % 3600,
        kind,
        speed: 140,
        curl: kind === 'curver' ? 2 : 0,
      };
    }),
  },
  ridge: {
    stage: 'ridge',
    name: 'Largest',
    region: 3,
    start: { x: 0, y: 120 },
    finish: ridge.length[1],
    fuel: ridge.fuel[1],
    canFuel: ridge.fuel[1],
    ground: times(ridge.groundCorners - SPARE, (i) => ({
      x: 7 * i,
      y: i % 20 < 7 ? 200 : 180 + ((11 * i) % 17),
    })),
    rocks: times(ridge.rocks, rock),
    tunnels: times(ridge.tunnels, (i) =>
      times(ridge.tunnelCorners / ridge.tunnels, (k) => ({ x: 200 + 130 * i + 4 * k, y: 120 + (k % 2) })),
    ),
    cans: times(ridge.cans, (i) => ({ x: 100 + 68 * i, y: 150 })),
    camps: times(ridge.camps, (i) => 21 + 140 * i),
    boulders: times(ridge.boulders, (i) => ({ x: 230 + 130 * i, y: 70 })),
    gusts: times(ridge.gusts, (i) => ({ left: 140 * i, right: 140 * i + 80, wind: i % 2 ? 10 : -10 })),
  },
};
