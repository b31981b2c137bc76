/** Random shapes for the properties, and the kinds of argument that each test takes. */

import fc from 'fast-check';
import * as collision from '../../src/collision/index.ts';

export const LIMIT = 2 ** 22;
const LIBRARY = { ...collision };

/** A `ring` is a polygon's points. A `hull` is a ring that the `shift`s after it move. */
export const SIGNATURES = {
  circlesOverlap: ['circle', 'circle'],
  sideOfLine: ['point', 'point', 'point'],
  segmentsIntersect: ['segment', 'segment'],
  segmentHitsCircle: ['segment', 'circle'],
  insidePolygon: ['point', 'ring'],
  locatePoint: ['point', 'ring'],
  segmentHitsPolygon: ['segment', 'ring'],
  circleHitsPolygon: ['circle', 'ring'],
  polygonsOverlap: ['hull', 'shift', 'ring'],
  sweptCirclesHit: ['circle', 'point', 'circle', 'point'],
  sweptCircleHitsPolygon: ['circle', 'point', 'ring'],
  sweptPolygonHits: ['hull', 'shift', 'shift', 'ring'],
  beamSweepsCircle: ['point', 'point', 'point', 'circle'],
  beamSweepsPolygon: ['point', 'point', 'point', 'ring'],
};

/** Calls the library with the oracle's arguments, preparing each array of points as a polygon. */
export function ask(name, args) {
  return LIBRARY[name](...args.map((arg) => (Array.isArray(arg) ? collision.polygon(arg) : arg)));
}

export const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const hasThreeCorners = (points) => new Set(points.map(({ x, y }) => `${x},${y}`)).size >= 3;
const pointsOf = (coordinate) => fc.record({ x: coordinate, y: coordinate });
const ringsOf = (coordinate, maxLength) =>
  fc.array(pointsOf(coordinate), { minLength: 3, maxLength, size: 'max' }).filter(hasThreeCorners);

function world(coordinate, radius, ring = ringsOf(coordinate, 6), hull = ringsOf(coordinate, 4)) {
  return {
    point: pointsOf(coordinate),
    shift: pointsOf(coordinate),
    circle: fc.record({ x: coordinate, y: coordinate, radius }),
    segment: fc.record({ x1: coordinate, y1: coordinate, x2: coordinate, y2: coordinate }),
    ring,
    hull,
  };
}

/** Within 2 of one of these values, and still in range. */
const around = (...values) =>
  fc
    .tuple(fc.noBias(fc.constantFrom(...values)), between(-2, 2))
    .map(([value, nudge]) => Math.max(-LIMIT, Math.min(LIMIT, value + nudge)));

/** A range of peaks on a long base, which spreads over many columns of the index. */
const ranges = fc
  .array(fc.tuple(between(-2, 6), between(-12, 20)), { minLength: 12, maxLength: 24 })
  .map((steps) => {
    let x = -24;
    const peaks = steps.map(([dx, y]) => {
      x += dx;
      return { x, y };
    });
    return [{ x: -24, y: 24 }, ...peaks, { x, y: 24 }];
  });

/** The same with a long plain at one end, which crowds all the peaks into one band of the index. */
const crowdedRanges = ranges.map((ring) => [...ring, { x: LIMIT, y: 24 }, { x: LIMIT, y: 26 }]);

const swapped = (ring) => ring.map(({ x, y }) => ({ x: y, y: x }));

/** Teeth that share their columns, so that the ring gets a sideways grid. */
const cliffs = fc
  .array(between(-20, 20), { minLength: 40, maxLength: 50 })
  .map((xs) => [
    { x: 24, y: -24 },
    ...xs.map((x, i) => ({ x: i % 2 ? Math.abs(x) : -Math.abs(x), y: i - 24 })),
    { x: 24, y: 26 },
  ]);

/** A cliff and a range in one ring, which gets both grids. */
const caves = fc
  .tuple(cliffs, cliffs)
  .map(([cliff, other]) => [...cliff, ...swapped(other).map(({ x, y }) => ({ x: x + 50, y }))]);

const specks = fc
  .tuple(ringsOf(between(-1, 1), 4), pointsOf(between(-8, 8)))
  .map(([ring, at]) => ring.map(({ x, y }) => ({ x: x + at.x, y: y + at.y })));

export const TINY = world(between(-3, 3), between(0, 3));

export const WORLDS = {
  'on a tiny grid, where touches are common': TINY,
  'where one shape often holds another': world(
    between(-12, 12),
    between(0, 9),
    specks,
    ringsOf(between(-20, 20), 4),
  ),
  'over a range with many columns': world(
    between(-30, 30),
    between(0, 6),
    ranges,
    ringsOf(between(-4, 4), 5),
  ),
  'over a range beside a long plain': world(
    between(-30, 30),
    between(0, 6),
    crowdedRanges,
    ringsOf(between(-4, 4), 5),
  ),
  'beside a cliff, or in a cave': world(
    between(-40, 70),
    between(0, 6),
    fc.oneof(cliffs, caves),
    ringsOf(between(-4, 4), 4),
  ),
  'at the edge of the range': world(around(-LIMIT, 0, LIMIT), around(2, LIMIT / 2, LIMIT)),
  'anywhere in the range': world(between(-LIMIT, LIMIT), between(0, LIMIT / 2)),
};

export const argumentsOf = (name, shapes) => fc.tuple(...SIGNATURES[name].map((kind) => shapes[kind]));

/** Checks a property on seeded cases. `COLLISION_SEED` tries other ones, and `COLLISION_EFFORT` that many times more. */
export function forAll(cases, check, runs = 200) {
  const { COLLISION_SEED = 2006, COLLISION_EFFORT = 1 } = process.env;
  fc.assert(fc.property(cases, check), {
    seed: Number(COLLISION_SEED),
    numRuns: runs * Number(COLLISION_EFFORT),
  });
}

/** The same arguments, with every point put through `move`, and every shift and hull through their own. */
export function mapPoints(name, args, move, moveShift = move, moveHull = move) {
  const movers = {
    point: move,
    shift: moveShift,
    circle: (c) => ({ ...c, ...move(c) }),
    segment(s) {
      const [a, b] = [move({ x: s.x1, y: s.y1 }), move({ x: s.x2, y: s.y2 })];
      return { x1: a.x, y1: a.y, x2: b.x, y2: b.y };
    },
    ring: (points) => points.map(move),
    hull: (points) => points.map(moveHull),
  };
  return SIGNATURES[name].map((kind, i) => movers[kind](args[i]));
}

/** The eight ways to turn and mirror the grid. */
export const TURNS = [1, -1].flatMap((sx) =>
  [1, -1].flatMap((sy) => [
    ({ x, y }) => ({ x: sx * x + 0, y: sy * y + 0 }),
    ({ x, y }) => ({ x: sx * y + 0, y: sy * x + 0 }),
  ]),
);

export const prepared = (shape) => (Array.isArray(shape) ? collision.polygon(shape) : shape);

/** Any of the three shapes from a world, with rays among the circles. */
export const anyShape = (shapes, ring = shapes.ring) =>
  fc.oneof(
    shapes.circle,
    shapes.segment,
    ring,
    ring,
    shapes.point.map((p) => ({ ...p, radius: 0 })),
  );

/** The nearest shift that keeps the shape in range. */
export function inRange(shape, shift) {
  const corners = Array.isArray(shape)
    ? shape
    : 'radius' in shape
      ? [shape]
      : [
          { x: shape.x1, y: shape.y1 },
          { x: shape.x2, y: shape.y2 },
        ];
  const along = (axis) => {
    const values = corners.map((corner) => corner[axis]);
    return Math.min(Math.max(shift[axis], -LIMIT - Math.min(...values)), LIMIT - Math.max(...values));
  };
  return { x: along('x'), y: along('y') };
}

/** The arguments of `cast`. */
export const sweepsIn = (shapes, shift = shapes.shift) =>
  fc
    .tuple(anyShape(shapes, shapes.hull), shift, shift, anyShape(shapes))
    .map(([mover, from, to, obstacle]) => [mover, inRange(mover, from), inRange(mover, to), obstacle]);
