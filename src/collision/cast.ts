/** When, where and which way a moving shape first touches another. */

import { commonDivisor, type Fraction } from './exact.ts';
import { bySquareness, type Face, facesOf, pixelOf } from './faces.ts';
import { type Meeting, meetingOf, met, sharedPixel } from './overlap.ts';
import { checkedOutline, outlineOf, type Polygon, type Shape } from './prepare.ts';
import { checkedPoint, checkedShift, type Point } from './shapes.ts';
import { Kind, type Obstacle, Sweep } from './sweep.ts';

export interface Hit {
  /** The share of the sweep before the first touch, in parts of `WHOLE_SWEEP`, rounded down. */
  readonly time: number;
  /**
   * From the obstacle toward the mover, in lowest terms, and never along the move. On an edge it is square to
   * it. It is (0, 0) if they start in touch, and only then.
   */
  readonly normal: Point;
  /** The whole point nearest to where they met. */
  readonly pixel: Point;
}

export interface Contact extends Meeting {
  /** How much of the sweep had passed, from 0 to 1, in lowest terms. */
  readonly time: Fraction;
}

/** The first touch while `mover`'s shift moves evenly from `from` to `to`, or `undefined` on a miss. */
export function cast(mover: Shape, from: Point, to: Point, obstacle: Shape): Hit | undefined {
  const sweep = checkedSweep(mover, from, to);
  sweep.meet({ outline: checkedOutline('obstacle', obstacle), x: 0, y: 0, order: 0 });
  return firstHit(sweep, (hit) => hit);
}

/** The same for two polygons, with the exact time and the parts that met. A tie names the face landed on. */
export function firstContact(mover: Polygon, from: Point, to: Point, obstacle: Polygon): Contact | undefined {
  const sweep = new Sweep(outlineOf(mover, 'mover'), checkedPoint('from', from), checkedPoint('to', to));
  const outline = outlineOf(obstacle, 'obstacle');
  sweep.meet({ outline, x: 0, y: 0, order: 0 });
  if (sweep.stuckIn)
    return { time: { numerator: 0, denominator: 1 }, ...meetingOf(sweep.mover, sweep.from, outline) };
  if (sweep.touches.length === 0) return undefined;
  const { touch } = landingOf(sweep);
  const { numerator, denominator } = touch.time;
  const divisor = commonDivisor(numerator, denominator);
  const [byEdge, pixel] = [touch.kind === Kind.EdgeOnCorner, pixelOf(sweep, touch)];
  return {
    time: { numerator: numerator / divisor, denominator: denominator / divisor },
    ...met(byEdge ? 'edge' : 'corner', touch.moving, byEdge ? 'corner' : 'edge', touch.still, pixel),
  };
}

export function checkedSweep<O extends Obstacle>(mover: Shape, from: Point, to: Point): Sweep<O> {
  const outline = checkedOutline('mover', mover);
  return new Sweep(outline, checkedShift('from', from, outline), checkedShift('to', to, outline));
}

/** The hit of a sweep that has met its obstacles, as `report` gives it. */
export function firstHit<O extends Obstacle, H>(sweep: Sweep<O>, report: (hit: Hit, on: O) => H) {
  const { mover, from, stuckIn } = sweep;
  if (stuckIn) {
    const { x, y } = sharedPixel(mover, { x: from.x - stuckIn.x, y: from.y - stuckIn.y }, stuckIn.outline);
    const pixel = { x: x + stuckIn.x, y: y + stuckIn.y };
    return report({ time: 0, normal: { x: 0, y: 0 }, pixel }, stuckIn);
  }
  if (sweep.touches.length === 0) return undefined;
  const face = landingOf(sweep);
  return report(hitOn(sweep, face), face.touch.obstacle);
}

/** The one face to name: the first obstacle's, and of two there, the one met more squarely. */
function landingOf<O extends Obstacle>(sweep: Sweep<O>): Face<O> {
  return facesOf(sweep).reduce((a, b) =>
    (a.touch.obstacle.order - b.touch.obstacle.order || bySquareness(sweep, a, b)) < 0 ? a : b,
  );
}

export function hitOn(sweep: Sweep, { touch, normal }: Face): Hit {
  return { time: touch.time.parts, normal, pixel: pixelOf(sweep, touch) };
}
