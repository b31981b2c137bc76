/** The plane against rock: how much air is between them, and where its hull first touched any in this step. */

import { cast, gap, type Point, type Polygon, polygonsOverlap } from '../../collision/index.ts';
import { BOULDER } from './boulders.ts';
import { pixelOf } from './flight.ts';
import { HULLS, REACH, tiltOf } from './hull.ts';
import type { ArcadeRidgeRun } from './state.ts';
import { placed, relative, sectionsNear } from './terrain.ts';
import { FUEL } from './tuning.ts';

/** A polygon that moved from `from` to `at` in this step. */
export interface Body {
  readonly polygon: Polygon;
  readonly from: Point;
  readonly at: Point;
}

export interface Touch {
  readonly rock: Body;
  /** In the world. */
  readonly pixel: Point;
  /** From the rock toward the plane. */
  readonly normal: Point;
}

export function hullOf(run: ArcadeRidgeRun): Body {
  return { polygon: HULLS[run.tilt], from: run.planeFrom, at: run.plane };
}

/** The terrain within `reach` pixels of column `x`, and the loose boulders. */
export function rocksNear(run: ArcadeRidgeRun, x: number, reach = REACH.x + FUEL.thinAir): Body[] {
  const bodies = run.boulders.map((boulder) => ({
    polygon: BOULDER,
    from: boulder.from,
    at: pixelOf(boulder),
  }));
  for (const { origin, rocks } of sectionsNear(run, x, reach)) {
    for (const polygon of rocks) bodies.push({ polygon, from: origin, at: origin });
  }
  return bodies;
}

/** The plane takes the pose of its climb or dive, unless that would swing it into rock. */
export function pose(run: ArcadeRidgeRun, rocks: readonly Body[]): void {
  const tilt = tiltOf(run.flight.descent);
  const blocks = (rock: Body) =>
    polygonsOverlap(HULLS[tilt], relative(run.planeFrom, rock.from), rock.polygon);
  if (tilt !== run.tilt && !rocks.some(blocks)) run.tilt = tilt;
}

/** The first touch of `hull` on `rocks`, and any at the same instant. Each sweep is made as the rock sees it. */
export function firstTouches(hull: Body, rocks: readonly Body[]): Touch[] {
  const hits = rocks.flatMap((rock) => {
    const hit = cast(hull.polygon, relative(hull.from, rock.from), relative(hull.at, rock.at), rock.polygon);
    return hit ? [{ rock, time: hit.time, normal: hit.normal, pixel: placed(hit.pixel, rock.at) }] : [];
  });
  return hits.filter(({ time }) => hits.every((other) => time <= other.time));
}

/** Pixels from `hull` to the nearest of `rocks`. Thin air counts as one more than where it begins. */
export function airRound(hull: Body, rocks: readonly Body[]): number {
  return rocks.reduce(
    (least, rock) => gap(hull.polygon, relative(hull.at, rock.at), rock.polygon, least) ?? least,
    FUEL.thinAir + 1,
  );
}
