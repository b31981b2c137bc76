/** How the rules hand their collision shapes to X-ray. Everything is in world pixels. */

import type { Circle, Point, Polygon } from '../collision/index.ts';

/** What a shape is to the player. A `zone` pays or warns, and does no harm. */
export type Role = 'player' | 'weapon' | 'hazard' | 'bonus' | 'zone';

/** `from`, where given, is where the shape's sweep began: it was tested all the way from there. */
export type Shape =
  | { readonly kind: 'point'; readonly role: Role; readonly point: Point }
  | { readonly kind: 'circle'; readonly role: Role; readonly circle: Circle; readonly from?: Point }
  | {
      readonly kind: 'polygon';
      readonly role: Role;
      readonly polygon: Polygon;
      readonly at: Point;
      readonly from?: Point;
    }
  /** A two-ended beam, turning from one aim to the next. */
  | {
      readonly kind: 'beam';
      readonly role: Role;
      readonly pivot: Point;
      readonly from: Point;
      readonly to: Point;
    }
  /** The pixel where the player was hit. */
  | { readonly kind: 'contact'; readonly point: Point };
