/** Circle and circle: the squared distance against the squared sum of the radii. */

import { type Circle, circle, circlesOverlap, point } from '../../../collision/index.ts';
import { KINDS, UFO } from '../../../game/comets/index.ts';
import type { Lesson, Reading } from '../lesson.ts';

export const SHIELD = circle(40, 33, UFO.radius);
const { radius } = KINDS.plain;
/** How near the centres are when the discs touch. */
export const REACH = SHIELD.radius + radius;

export interface CirclesReading extends Reading {
  readonly comet: Circle;
}

function captionFor(hit: boolean, spare: number): string {
  if (!hit) return 'Move the comet. Both sides are squared, so no square root is ever needed.';
  if (spare === 0) return 'Exactly equal: the discs share one point, and touching is a hit.';
  return "A hit: the comet's centre is within the dotted ring, the sum of the two radii.";
}

export const CIRCLES: Lesson<CirclesReading> = {
  title: 'Circle and circle',
  zoom: 2,
  start: point(76, 18),
  room: { x: 3, y: 3, width: 108, height: 57 },

  read({ to }) {
    const comet = circle(to.x, to.y, radius);
    const hit = circlesOverlap(comet, SHIELD);
    const [dx, dy] = [Math.abs(to.x - SHIELD.x), Math.abs(to.y - SHIELD.y)];
    const [distance2, reach2] = [dx * dx + dy * dy, REACH * REACH];
    return {
      comet,
      hit,
      rows: [
        ['Distance²', `${dx}² + ${dy}² = ${distance2}`],
        ['Radii²', `(${SHIELD.radius} + ${radius})² = ${reach2}`],
        ['Compare', `${distance2} ${hit ? '≤' : '>'} ${reach2}`, hit],
      ],
      caption: captionFor(hit, reach2 - distance2),
    };
  },
};
