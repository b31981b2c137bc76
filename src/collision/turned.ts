/** Turns a polygon with no angles: a direction stands for one, as its cosine and sine times any length. */

import { cross, dot, rootOf, signOfSum } from './exact.ts';
import { Outline } from './outline.ts';
import { outlineOf, Polygon } from './prepare.ts';
import { checkedPoint, extentOf, LIMIT, type Point } from './shapes.ts';

/** The cosine and sine are estimated in these parts of 1, which keeps their products with corners exact. */
const ONE = 2 ** 29;

/**
 * The polygon turned about (0, 0) by the angle that takes (1, 0) to `direction`, with each corner at its
 * nearest whole point. Turn the original each time, or the roundings add up.
 */
export function turned(polygon: Polygon, direction: Point): Polygon {
  const { coordinates } = outlineOf(polygon, 'polygon');
  const { x: dx, y: dy } = checkedPoint('direction', direction);
  const length2 = dot(dx, dy, dx, dy);
  if (length2 === 0) throw new RangeError('direction must have a length, and not be (0, 0)');
  const length = Math.floor(rootOf(length2 * (4 * ONE) * (4 * ONE)));
  const cos = Math.floor((dx * 4 * ONE * ONE) / length);
  const sin = Math.floor((dy * 4 * ONE * ONE) / length);
  const corners = coordinates.slice();
  for (let i = 0; i < corners.length; i += 2) {
    const x = corners[i] as number;
    const y = corners[i + 1] as number;
    const error = 2 * (Math.abs(x) + Math.abs(y));
    corners[i] = nearest(cross(x, y, sin, cos), error, cross(x, y, dy, dx), length2);
    corners[i + 1] = nearest(dot(x, y, sin, cos), error, dot(x, y, dy, dx), length2);
  }
  const outline = new Outline(corners, 0, false);
  const furthest = extentOf(outline, { x: 0, y: 0 });
  if (furthest <= LIMIT) return new Polygon(outline);
  throw new RangeError(`polygon must stay within ±${LIMIT}, but direction turns it out to ${furthest}`);
}

/** The integer nearest to n ÷ √length2, which is never a half. `estimate` is that in parts of `ONE`. */
function nearest(estimate: number, error: number, n: number, length2: number): number {
  const least = Math.floor((estimate + ONE / 2 - error) / ONE) | 0;
  if (estimate + ONE / 2 + error < (least + 1) * ONE) return least;
  return signOfSum(2 * n, 1, -2 * least - 1, length2) > 0 ? least + 1 : least;
}
