/** What can be wrong with a Ridge course that has the right form. */

import {
  circleHitsPolygon,
  type Point,
  type Polygon,
  polygon,
  polygonsOverlap,
  segmentsIntersect,
} from '../../collision/index.ts';
import { COURSE_LIMITS, type Fault, lengthFaults, type RidgeCourse } from '../course.ts';
import { SCREEN } from '../run.ts';
import { CAMP } from './crates.ts';
import { groundBetween, groundRowAt, hasArea } from './cut.ts';
import { HULLS, REACH } from './hull.ts';
import { CRATES, FUEL, RANGE } from './tuning.ts';

const LIMITS = COURSE_LIMITS.ridge;

/** A fault for each item of the list at `path` that `isBad`. */
function faultsIn<T>(
  items: readonly T[],
  path: Fault['path'],
  code: Fault['code'],
  isBad: (item: T, i: number) => boolean,
): Fault[] {
  return [...items.keys()].filter((i) => isBad(items[i] as T, i)).map((i) => ({ code, path: [...path, i] }));
}

function backwardCorners(line: readonly Point[], path: Fault['path']): Fault[] {
  return faultsIn(line, path, 'backward', ({ x }, i) => x <= (line[i - 1]?.x ?? -1));
}

/** Whether an outline touches itself, or turns between left and right more than twice. */
function isTangled(outline: readonly Point[]): boolean {
  const edges = outline
    .map(({ x, y }, i) => {
      const from = outline.at(i - 1) as Point;
      return { x1: from.x, y1: from.y, x2: x, y2: y };
    })
    .filter(({ x1, y1, x2, y2 }) => x1 !== x2 || y1 !== y2);
  const ways = edges.map(({ x1, x2 }) => Math.sign(x2 - x1)).filter((way) => way !== 0);
  if (!hasArea(outline) || ways.filter((way, i) => way !== ways.at(i - 1)).length > 2) return true;
  return edges.some((a, i) => {
    const [left, right] = [Math.min(a.x1, a.x2), Math.max(a.x1, a.x2)];
    return edges
      .slice(i + 2, i === 0 ? -1 : undefined)
      .some((b) => Math.min(b.x1, b.x2) <= right && Math.max(b.x1, b.x2) >= left && segmentsIntersect(a, b));
  });
}

function outlineFaults({ ground, rocks, tunnels }: RidgeCourse): Fault[] {
  return [
    ...backwardCorners(ground, ['ground']),
    ...faultsIn(rocks, ['rocks'], 'tangled', isTangled),
    ...tunnels.flatMap((line, i) => backwardCorners(line, ['tunnels', i])),
  ];
}

/** The rules know a can, a camp or a boulder by its column, so two of a kind cannot share one. */
function sharedColumns({ cans, camps, boulders, gusts }: RidgeCourse): Fault[] {
  const columns = { cans: cans.map(({ x }) => x), camps, boulders: boulders.map(({ x }) => x) };
  return [
    ...Object.entries(columns).flatMap(([key, all]) =>
      faultsIn(all, [key], 'same-column', (x, i) => all.indexOf(x) < i),
    ),
    ...faultsIn(gusts, ['gusts'], 'same-column', ({ left, right }, i) =>
      gusts.slice(0, i).some((other) => other.left <= right && left <= other.right),
    ),
  ];
}

/** Pixels from its place within which lies all of the plane, a can or a camp. */
const NEAR = Math.max(REACH.x, REACH.y, FUEL.canRadius, ...Object.values(CAMP.bounds).map(Math.abs));

/**
 * Returns the function that gives those of the outlines that may come near a place, as polygons. The editor checks
 * each move of a drag, and most rock is near nothing, so none is prepared until it is asked for.
 */
function solidsOf(outlines: readonly (readonly Point[])[]): (at: Point) => Polygon[] {
  const solids: Polygon[] = [];
  const boxes = outlines.map((corners) => {
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
  });
  return ({ x, y }) => {
    const near: Polygon[] = [];
    boxes.forEach(({ left, right, top, bottom }, i) => {
      if (x + NEAR < left || x - NEAR > right || y + NEAR < top || y - NEAR > bottom) return;
      solids[i] ??= polygon(outlines[i] as Point[]);
      near.push(solids[i]);
    });
    return near;
  };
}

/** What lies in rock, or cannot stand where it is. */
function placeFaults({ ground, rocks, start, cans, camps }: RidgeCourse): Fault[] {
  const [left, right] = [-RANGE.section, LIMITS.x[1] + RANGE.section];
  const floor = [...groundBetween(ground, left, right), { x: right, y: SCREEN }, { x: left, y: SCREEN }];
  const [floorNear, aloftNear] = [solidsOf([floor]), solidsOf(rocks)];
  const solidsNear = (at: Point): Polygon[] => floorNear(at).concat(aloftNear(at));
  const sites = camps.map((x) => ({ x, y: groundRowAt(ground, x) }));
  const reach = CRATES.campWidth / 2 - 1;
  const buried = solidsNear(start).some((solid) => polygonsOverlap(HULLS[0], start, solid));
  return [
    ...(buried ? [{ code: 'in-rock', path: ['start'] } as const] : []),
    ...faultsIn(cans, ['cans'], 'in-rock', (can) =>
      solidsNear(can).some((solid) => circleHitsPolygon({ ...can, radius: FUEL.canRadius }, solid)),
    ),
    ...faultsIn(sites, ['camps'], 'not-level', (site) =>
      groundBetween(ground, site.x - reach, site.x + reach).some(({ y }) => y !== site.y),
    ),
    ...faultsIn(sites, ['camps'], 'in-rock', (site) =>
      aloftNear(site).some((rock) => polygonsOverlap(CAMP, site, rock)),
    ),
  ];
}

export function ridgeFaults(course: RidgeCourse): Fault[] {
  const { start, finish, gusts } = course;
  const outlines = outlineFaults(course);
  return [
    ...lengthFaults(finish - start.x, LIMITS.length, ['finish']),
    ...(outlines.length > 0 ? outlines : placeFaults(course)),
    ...faultsIn(gusts, ['gusts'], 'backward', ({ left, right }) => right < left),
    ...faultsIn(gusts, ['gusts'], 'out-of-range', ({ wind }) => wind === 0),
    ...sharedColumns(course),
  ];
}
