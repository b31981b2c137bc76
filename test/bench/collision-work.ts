/** The benchmark's seeded shapes and queries. */

import { circle, point, segment } from '../../src/collision/index.ts';
import { createRandom, roll } from '../../src/game/random.ts';
import { MOUNTAIN, WORLD } from '../../src/game/ridge/index.ts';

/** Too many for a processor to learn their branches by heart. */
export const QUERIES = 8192;
/** Convex, because planck takes no other kind. */
export const PLANE = [point(11, 0), point(-1, 5), point(-9, 2), point(-11, -5), point(-2, -5), point(6, -3)];
/** The most that the swept plane moves on each axis. */
const SWEEP = 40;
/** How far above or below the surface a close query lies, at most. */
const CLOSE = 10;

const random = createRandom(2006);
const many = (make) => Array.from({ length: QUERIES }, make);
const same = (p) => p;

/** The ground under a line of peaks that runs from left to right, with every point put through `turn`. */
function terrain(peaks, turn = same, end = peaks.at(-1).x) {
  const ringUnder = (line) =>
    [point(line[0].x, WORLD.height), ...line, point(line.at(-1).x, WORLD.height)].map(turn);
  return {
    peaks,
    turn,
    points: ringUnder(peaks),
    /** The same ground as convex pieces, for the peers that need them. */
    slabs: () => peaks.slice(1).map((peak, i) => ringUnder([peaks[i], peak])),
    /** The stretch within reach of a query at p. The oracle is too slow for the whole. */
    near(p) {
      const { x } = turn(p);
      const first = peaks.findLastIndex((peak) => peak.x < x - 2 * SWEEP);
      const last = peaks.findIndex((peak) => peak.x > x + 2 * SWEEP);
      return ringUnder(peaks.slice(Math.max(first, 0), last < 0 ? undefined : last + 1));
    },
    places: many(() => turn(point(roll(random, 0, end), roll(random, 0, WORLD.height)))),
  };
}

function peaksOfRange(vertices) {
  let x = 0;
  return Array.from({ length: vertices - 2 }, () => {
    const peak = point(x, roll(random, 120, 280));
    x += roll(random, 10, 40);
    return peak;
  });
}

export const mountain = terrain(
  MOUNTAIN.points.filter(({ y }) => y < WORLD.height).map(({ x, y }) => point(x, y)),
);
export const range = terrain(peaksOfRange(2000));
export const longRange = terrain(peaksOfRange(20_000));
const onItsSide = ({ x, y }) => point(y, x);
export const sidewaysRange = terrain(peaksOfRange(2000), onItsSide);

export function sweepsOver({ places }) {
  return places.map((from) => ({
    from,
    to: point(from.x + roll(random, 0, SWEEP), from.y + roll(random, -SWEEP, SWEEP)),
  }));
}

const onScreen = () => roll(random, 0, 239);
const disc = () => circle(onScreen(), onScreen(), roll(random, 4, 40));

export const circlePairs = many(() => ({ a: disc(), b: disc() }));
export const segmentsAndCircles = many(() => ({
  s: segment(onScreen(), onScreen(), onScreen(), onScreen()),
  c: disc(),
}));

/** The same ground, with each query moved to lie close to the surface. */
export function closeTo(ground) {
  const places = ground.places.map(ground.turn).map(({ x }) => {
    const next = ground.peaks.findIndex((peak, i) => i > 0 && peak.x >= x);
    const [a, b] = [ground.peaks[next - 1], ground.peaks[next]];
    return point(x, Math.round(a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x)) + roll(random, -CLOSE, CLOSE));
  });
  return { ...ground, places: places.map(ground.turn) };
}

/** The range with one long edge added, which crowds the index. The queries stay among the peaks. */
export const rangeAndPlain = terrain([...range.peaks, point(4_000_000, 200)], same, range.peaks.at(-1).x);
