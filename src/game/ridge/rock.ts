/** The plane against rock: whether its hull struck any in this step, and how near it is. */

import { isLess } from '../../collision/exact.ts';
import {
  type Contact,
  firstContact,
  type Point,
  type Polygon,
  polygonsOverlap,
  sweptPolygonHits,
} from '../../collision/index.ts';
import { BOULDER } from './boulders.ts';
import { placed, relative, sectionsNear } from './course.ts';
import { pixelOf } from './flight.ts';
import { HULLS, REACH, tiltOf } from './hull.ts';
import type { ArcadeRidgeRun } from './state.ts';
import { FUEL } from './tuning.ts';

/** A polygon that moved from `from` to `at` in this step. */
export interface Body {
  readonly polygon: Polygon;
  readonly from: Point;
  readonly at: Point;
}

export function hullOf(run: ArcadeRidgeRun): Body {
  return { polygon: HULLS[tiltOf(run.flight.descent)], from: run.planeFrom, at: run.plane };
}

/** The terrain within `reach` pixels of column `x`, and the loose boulders. */
export function rocksNear(run: ArcadeRidgeRun, x: number, reach = REACH.x + FUEL.thinAir): Body[] {
  const bodies = run.boulders.map((boulder) => ({
    polygon: BOULDER,
    from: boulder.from,
    at: pixelOf(boulder),
  }));
  for (const { origin, rocks } of sectionsNear(run.course, x, reach)) {
    for (const polygon of rocks) bodies.push({ polygon, from: origin, at: origin });
  }
  return bodies;
}

/** The pixel where `hull` first met any of `rocks`. Each sweep is made as the rock sees it. */
export function strike(hull: Body, rocks: readonly Body[]): Point | undefined {
  let first: Pick<Contact, 'time' | 'pixel'> | undefined;
  for (const rock of rocks) {
    const from = relative(hull.from, rock.from);
    const to = relative(hull.at, rock.at);
    if (!sweptPolygonHits(hull.polygon, from, to, rock.polygon)) continue;
    const contact = firstContact(hull.polygon, from, to, rock.polygon);
    if (!contact || (first && !isLess(contact.time, first.time))) continue;
    first = { time: contact.time, pixel: placed(contact.pixel, rock.at) };
  }
  return first?.pixel;
}

/** Whether an enlarged hull at the plane's place touches any of `rocks`. */
export function feels(enlarged: Polygon, plane: Point, rocks: readonly Body[]): boolean {
  return rocks.some((rock) => polygonsOverlap(enlarged, relative(plane, rock.at), rock.polygon));
}
