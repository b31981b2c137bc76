/**
 * Exact collision tests on integer shapes. Shapes are closed: touching is a hit. Every answer is exact
 * while coordinates and radii are integers within ±2²², which the constructors check and the tests trust.
 */

export { beamSweepsCircle, beamSweepsPolygon } from './beams.ts';
export { circlesOverlap, segmentHitsCircle, sweptCirclesHit } from './circles.ts';
export { type Contact, firstContact, type Part } from './contact.ts';
export type { Fraction } from './exact.ts';
export { polygonsOverlap, sweptPolygonHits } from './hulls.ts';
export { segmentsIntersect, sideOfLine } from './lines.ts';
export {
  circleHitsPolygon,
  insidePolygon,
  locatePoint,
  segmentHitsPolygon,
  sweptCircleHitsPolygon,
} from './polygons.ts';
export {
  type Circle,
  circle,
  type Point,
  type Polygon,
  point,
  polygon,
  type Segment,
  segment,
} from './shapes.ts';
