/** Turns a polygon with no angles: a direction stands for one, as its cosine and sine times any length. */

import { cross, dot, productAtMost, roughRoot } from './exact.ts';
import { outlineOf, Polygon } from './prepare.ts';
import { checkedPoint, LIMIT, type Point } from './shapes.ts';

/** Scales a length so that its root has every digit of a double. */
const FINE = 2 ** 50;

/**
 * The polygon turned about (0, 0) by the angle that takes (1, 0) to `direction`, with each corner at its
 * nearest whole point. Turn the original each time, or the roundings add up.
 */
export function turned(polygon: Polygon, direction: Point): Polygon {
  const outline = outlineOf(polygon, 'polygon');
  const { x: cos, y: sin } = checkedPoint('direction', direction);
  const length2 = dot(cos, sin, cos, sin);
  if (length2 === 0) throw new RangeError('direction must have a length, and not be (0, 0)');
  const length = roughRoot(length2 * FINE * FINE);
  const corners: Point[] = [];
  for (let edge = outline.edges; corners.length < outline.corners; edge = edge.next) {
    const x = nearestQuotient(cross(edge.x1, edge.y1, sin, cos), length2, length);
    const y = nearestQuotient(dot(edge.x1, edge.y1, sin, cos), length2, length);
    if (Math.max(Math.abs(x), Math.abs(y)) > LIMIT) {
      throw new RangeError(
        `polygon must stay within ±${LIMIT}, but points[${edge.index}] turns to (${x}, ${y})`,
      );
    }
    corners.push({ x, y });
  }
  return new Polygon(corners);
}

/** The integer nearest to n ÷ √length2, which is never a half. The estimate leaves two to choose between. */
function nearestQuotient(n: number, length2: number, fineLength: number): number {
  const below = Math.floor((Math.abs(n) * FINE) / fineLength);
  const halves = 2 * below + 1;
  const size = below + Number(productAtMost(halves * halves, length2, 2 * n, 2 * n));
  return (Math.sign(n) * size) | 0;
}
