/**
 * Exact collision tests on integer shapes. Shapes are closed: touching is a hit. Every answer is exact
 * while coordinates and radii are integers within ±2²², which the yes-or-no tests trust and the rest check.
 */

export { beamSweepsCircle, beamSweepsPolygon } from './beams.ts';
export { type Contact, cast, firstContact, type Hit } from './cast.ts';
export { circlesOverlap, segmentHitsCircle, sweptCirclesHit } from './circles.ts';
export type { Body } from './crowd.ts';
export type { Fraction } from './exact.ts';
export { gap } from './gap.ts';
export { polygonsOverlap, sweptPolygonHits } from './hulls.ts';
export { segmentsIntersect, sideOfLine } from './lines.ts';
export type { Part } from './overlap.ts';
export {
  circleHitsPolygon,
  insidePolygon,
  locatePoint,
  segmentHitsPolygon,
  sweptCircleHitsPolygon,
} from './polygons.ts';
export { type Polygon, polygon, type Shape } from './prepare.ts';
export { separate } from './separate.ts';
export { type Circle, circle, type Point, point, type Segment, segment } from './shapes.ts';
export { type BodyHit, type Slide, slide } from './slide.ts';
export { WHOLE_SWEEP } from './time.ts';
export { turned } from './turned.ts';
export { createWorld, type World, type WorldBody } from './world.ts';
