/**
 * The answers, worked out slowly and plainly in BigInt. It shares no code with the library, and where it can
 * it takes another road: no index, no boxes, a level ray, and parameters along lines in place of sides.
 * A polygon is an array of points.
 */

const big = ({ x, y }) => ({ x: BigInt(x), y: BigInt(y) });
const plus = (a, b) => ({ x: a.x + b.x, y: a.y + b.y });
const minus = (a, b) => ({ x: a.x - b.x, y: a.y - b.y });
const times = (a, k) => ({ x: a.x * k, y: a.y * k });
const dot = (a, b) => a.x * b.x + a.y * b.y;
const cross = (a, b) => a.x * b.y - a.y * b.x;
const ends = (s) => [big({ x: s.x1, y: s.y1 }), big({ x: s.x2, y: s.y2 })];
const edges = (ring) => ring.map((corner, i) => [corner, ring[(i + 1) % ring.length]]);
const placed = (points, at) => points.map((p) => plus(big(p), big(at)));

/** Whether some a + t(b − a), with t from 0 to 1, is within r of p: the least of a quadratic in t. */
function near([a, b], p, r) {
  const [start, along] = [minus(a, p), minus(b, a)];
  const [A, B, C] = [dot(along, along), dot(start, along), dot(start, start) - r * r];
  return C <= 0n || A + 2n * B + C <= 0n || (0n < -B && -B < A && B * B >= A * C);
}

function meet([a, b], [c, d]) {
  const det = cross(minus(b, a), minus(d, c));
  if (det === 0n) return near([a, b], c, 0n) || near([a, b], d, 0n) || near([c, d], a, 0n);
  const fromZeroToOne = (n) => n * det >= 0n && n * det <= det * det;
  return fromZeroToOne(cross(minus(c, a), minus(d, c))) && fromZeroToOne(cross(minus(c, a), minus(b, a)));
}

function halfOpen(p, ring) {
  const counted = edges(ring).filter(([a, b]) => {
    const [top, bottom] = a.y < b.y ? [a, b] : [b, a];
    if (p.y < top.y || p.y >= bottom.y) return false;
    return (p.x - top.x) * (bottom.y - top.y) > (bottom.x - top.x) * (p.y - top.y);
  });
  return counted.length % 2 === 1;
}

const onOutline = (p, ring) => edges(ring).some((edge) => near(edge, p, 0n));
const holds = (ring, p) => halfOpen(p, ring) || onOutline(p, ring);
const discHits = (p, r, ring) => holds(ring, p) || edges(ring).some((edge) => near(edge, p, r));

/** A ring may be flat, so this also serves for segments. */
function overlap(one, other) {
  const others = edges(other);
  return (
    edges(one).some((edge) => others.some((otherEdge) => meet(edge, otherEdge))) ||
    one.some((p) => halfOpen(p, other)) ||
    other.some((p) => halfOpen(p, one))
  );
}

/** A sweep covers the shape at its start, and a parallelogram for each edge. */
function sweepHits(ring, path, obstacle) {
  const strips = edges(ring).map(([a, b]) => [a, b, plus(b, path), plus(a, path)]);
  return [ring, ...strips].some((piece) => overlap(piece, obstacle));
}

function triangles(pivot, aimFrom, aimTo) {
  const triangle = [pivot, aimFrom, aimTo].map(big);
  return [triangle, triangle.map((p) => minus(times(big(pivot), 2n), p))];
}

export const circlesOverlap = (a, b) => near([big(a), big(a)], big(b), BigInt(a.radius + b.radius));
export const sideOfLine = (a, b, p) => Number(cross(minus(big(b), big(a)), minus(big(p), big(a))));
export const segmentsIntersect = (s, t) => meet(ends(s), ends(t));
export const segmentHitsCircle = (s, c) => near(ends(s), big(c), BigInt(c.radius));
export const insidePolygon = (p, points) => halfOpen(big(p), points.map(big));
export const segmentHitsPolygon = (s, points) => overlap(ends(s), points.map(big));
export const circleHitsPolygon = (c, points) => discHits(big(c), BigInt(c.radius), points.map(big));
export const polygonsOverlap = (mover, at, obstacle) => overlap(placed(mover, at), obstacle.map(big));

export function locatePoint(p, points) {
  if (onOutline(big(p), points.map(big))) return 'boundary';
  return insidePolygon(p, points) ? 'inside' : 'outside';
}

export function sweptCirclesHit(a, aTo, b, bTo) {
  const end = minus(big(aTo), minus(big(bTo), big(b)));
  return near([big(a), end], big(b), BigInt(a.radius + b.radius));
}

export function sweptCircleHitsPolygon(c, to, points) {
  const [path, r, ring] = [[big(c), big(to)], BigInt(c.radius), points.map(big)];
  return overlap(path, ring) || path.some((p) => discHits(p, r, ring)) || ring.some((p) => near(path, p, r));
}

export function sweptPolygonHits(mover, from, to, obstacle) {
  return sweepHits(placed(mover, from), minus(big(to), big(from)), obstacle.map(big));
}

export function beamSweepsCircle(pivot, aimFrom, aimTo, c) {
  return triangles(pivot, aimFrom, aimTo).some((triangle) => discHits(big(c), BigInt(c.radius), triangle));
}

export function beamSweepsPolygon(pivot, aimFrom, aimTo, points) {
  return triangles(pivot, aimFrom, aimTo).some((triangle) => overlap(triangle, points.map(big)));
}

/** The sweep on a grid `scale` times finer, where the instant `part` ÷ `scale` falls on whole numbers. */
function magnified(mover, from, to, obstacle, part, scale) {
  return {
    start: placed(mover, from).map((p) => times(p, scale)),
    path: times(minus(big(to), big(from)), part),
    ring: obstacle.map((p) => times(big(p), scale)),
  };
}

/** Whether they touch by the given time, and at no time before it. */
export function isFirstTouch(mover, from, to, obstacle, { numerator, denominator }) {
  const hitBy = (part, scale) => {
    const { start, path, ring } = magnified(mover, from, to, obstacle, part, scale);
    return sweepHits(start, path, ring);
  };
  // Times of contact have denominators below 2⁶⁰, so no other lies this close before it.
  const [n, d, finer] = [BigInt(numerator), BigInt(denominator), 2n ** 60n];
  return hitBy(n, d) && (n === 0n || !hitBy(n * finer - 1n, d * finer));
}

/** Whether the two parts that a contact names do touch at its time, and both reach into its pixel. */
export function partsTouch(mover, from, to, obstacle, contact) {
  const half = BigInt(contact.time.denominator);
  const part = 2n * BigInt(contact.time.numerator);
  const { start, path, ring } = magnified(mover, from, to, obstacle, part, 2n * half);
  const shapeOf = ({ kind, index }, corners) =>
    ({ corner: [corners[index]], edge: edges(corners)[index], inside: corners })[kind];
  const moved = start.map((p) => plus(p, path));
  const [one, other] = [shapeOf(contact.mover, moved), shapeOf(contact.obstacle, ring)];
  const centre = times(big(contact.pixel), 2n * half);
  const corner = (x, y) => plus(centre, { x, y });
  const pixel = [corner(-half, -half), corner(half, -half), corner(half, half), corner(-half, half)];
  return overlap(one, other) && overlap(one, pixel) && overlap(other, pixel);
}

// Any two shapes. Each is a ring of corners and a radius around it.

const W = 2n ** 24n;
/** Finer than the distance from any time of contact to any part of the sweep that it does not equal. */
const FINE = 2n ** 200n;
/** More than a mover can travel in one step of `justTouching`. */
const OVERSHOOT = 2n ** 25n;

function ringOf(shape) {
  if (Array.isArray(shape)) return shape;
  return 'radius' in shape ? [shape] : ends(shape);
}
const radiusOf = (shape) => BigInt(shape.radius ?? 0);

function within(one, other, r) {
  const cornerNear = (ring, corners) => edges(ring).some((edge) => corners.some((p) => near(edge, p, r)));
  return overlap(one, other) || (r > 0n && (cornerNear(one, other) || cornerNear(other, one)));
}

export function liesWithin(mover, at, obstacle, distance) {
  const reach = radiusOf(mover) + radiusOf(obstacle) + BigInt(distance);
  return within(placed(ringOf(mover), at), ringOf(obstacle).map(big), reach);
}

/**
 * Whether two convex shapes touch at every shift within `depth` of `at`. Their radii cover the first part of it,
 * and for the rest their rings must overlap by that much across every edge.
 */
export function liesDeeper(mover, at, obstacle, depth) {
  const rest = BigInt(depth) - radiusOf(mover) - radiusOf(obstacle);
  const [one, other] = [placed(ringOf(mover), at), ringOf(obstacle).map(big)];
  if (rest <= 0n) return within(one, other, -rest);
  const ways = [...edges(one), ...edges(other)].flatMap(([a, b]) => [minus(a, b), minus(b, a)]);
  const spans = (way) => (apart) =>
    cross(way, apart) > 0n && cross(way, apart) ** 2n >= rest ** 2n * dot(way, way);
  const aparts = one.flatMap((p) => other.map((q) => minus(p, q)));
  const real = ways.filter((way) => dot(way, way) > 0n);
  return real.length > 0 && real.every((way) => aparts.some(spans(way)));
}

/** Whether they touch by the instant `part` ÷ `scale`. */
export function touchesBy(mover, from, to, obstacle, part = 1n, scale = 1n) {
  const { start, path, ring } = magnified(ringOf(mover), from, to, ringOf(obstacle), part, scale);
  const strips = edges(start).map(([a, b]) => [a, b, plus(b, path), plus(a, path)]);
  return [start, ...strips].some((piece) =>
    within(piece, ring, (radiusOf(mover) + radiusOf(obstacle)) * scale),
  );
}

/** Whether the first touch comes at `time` or after it, and before the next part of the sweep. */
export function isFirstPart(mover, from, to, obstacle, time) {
  const touchesBefore = (part) => touchesBy(mover, from, to, obstacle, part * FINE - 1n, W * FINE);
  return touchesBefore(BigInt(time) + 1n) && (time === 0 || !touchesBefore(BigInt(time)));
}

/** The shapes at most 2⁻⁶⁴ of the sweep after their first touch, on a grid that many times finer. */
function justTouching(mover, from, to, obstacle, time) {
  const scale = 2n ** 64n;
  let [early, late] = [BigInt(time) * (scale / W) - 1n, (BigInt(time) + 1n) * (scale / W)];
  while (late - early > 1n) {
    const middle = (early + late) / 2n;
    if (touchesBy(mover, from, to, obstacle, middle, scale)) late = middle;
    else early = middle;
  }
  const { start, path, ring } = magnified(ringOf(mover), from, to, ringOf(obstacle), late, scale);
  return { moved: start.map((p) => plus(p, path)), ring, scale };
}

/**
 * Whether both shapes reach into the hit's pixel, and its normal is a true one: the way out of a disc, to
 * within 2⁻¹⁴ radians, or square to an edge in that pixel, or straight back from a point that is met end on.
 */
export function isTrueHit(mover, from, to, obstacle, { time, normal, pixel }) {
  const { moved, ring, scale } = justTouching(mover, from, to, obstacle, time);
  const half = scale / 2n + OVERSHOOT;
  const corner = (x, y) => plus(times(big(pixel), scale), { x, y });
  const square = [corner(-half, -half), corner(half, -half), corner(half, half), corner(-half, half)];
  const [moverRadius, obstacleRadius] = [radiusOf(mover) * scale, radiusOf(obstacle) * scale];
  if (!within(moved, square, moverRadius) || !within(ring, square, obstacleRadius)) return false;
  if (liesWithin(mover, from, obstacle, 0)) return normal.x === 0 && normal.y === 0;

  const [n, path] = [big(normal), minus(big(to), big(from))];
  if (dot(n, n) === 0n || dot(n, path) > 0n) return false;
  const isSquareTo = ([a, b]) => dot(n, minus(b, a)) === 0n && cross(n, minus(b, a)) !== 0n;
  const reach = moverRadius + obstacleRadius;
  if (reach === 0n) {
    const inPixel = [...edges(moved), ...edges(ring)].filter((edge) => overlap(edge, square));
    return dot(n, path) < 0n && (inPixel.some(isSquareTo) || cross(n, path) === 0n);
  }
  const [centre, other, outward] = moverRadius > 0n ? [moved[0], ring, n] : [ring[0], moved, times(n, -1n)];
  const isAlong = (v) =>
    dot(outward, v) > 0n && (cross(outward, v) * 2n ** 14n) ** 2n <= dot(outward, v) ** 2n;
  return (
    edges(other).some((edge) => near(edge, centre, reach + OVERSHOOT) && isSquareTo(edge)) ||
    other.some((p) => near([p, p], centre, reach + OVERSHOOT) && isAlong(minus(centre, p)))
  );
}

/** Whether `corner` is the whole point nearest to p, turned by the angle of `direction`. */
export function isTurned(p, direction, corner) {
  const [d, from] = [big(direction), big(p)];
  const signedSquare = (n) => (n < 0n ? -n * n : n * n);
  // k − ½ < n ÷ |d| < k + ½
  const isNearest = (k, n) =>
    signedSquare(2n * k - 1n) * dot(d, d) < signedSquare(2n * n) &&
    signedSquare(2n * n) < signedSquare(2n * k + 1n) * dot(d, d);
  return (
    isNearest(BigInt(corner.x), from.x * d.x - from.y * d.y) &&
    isNearest(BigInt(corner.y), from.x * d.y + from.y * d.x)
  );
}
