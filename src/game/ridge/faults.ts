/** What can be wrong with a Ridge course that has the right form. */

import {
  circleHitsPolygon,
  type Point,
  polygon,
  polygonsOverlap,
  segmentsIntersect,
} from '../../collision/index.ts';
import { COURSE_LIMITS, type Fault, lengthFaults, type RidgeCourse } from '../course.ts';
import { SCREEN } from '../run.ts';
import { CAMP } from './crates.ts';
import { groundBetween, groundRowAt, hasArea } from './cut.ts';
import { HULLS } from './hull.ts';
import { CRATES, FUEL, RANGE } from './tuning.ts';

const LIMITS = COURSE_LIMITS.ridge;

/** A fault for each item of the list at `path` that `isBad`. */
function faultsIn<T>(
  items: readonly T[],
  path: Fault['path'],
  code: Fault['code'],
  isBad: (item: T, i: number) => boolean,
): Fault[] {
  return items.flatMap((item, i) => (isBad(item, i) ? { code, path: [...path, i] } : []));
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

/** What lies in rock, or cannot stand where it is. */
function placeFaults({ ground, rocks, start, cans, camps }: RidgeCourse): Fault[] {
  const [left, right] = [-RANGE.section, LIMITS.x[1] + RANGE.section];
  const floor = [...groundBetween(ground, left, right), { x: right, y: SCREEN }, { x: left, y: SCREEN }];
  const aloft = rocks.map(polygon);
  const solids = [polygon(floor), ...aloft];
  const isSloping = (x: number): boolean => {
    const reach = CRATES.campWidth / 2 - 1;
    const row = groundRowAt(ground, x);
    return groundBetween(ground, x - reach, x + reach).some(({ y }) => y !== row);
  };
  const buried = solids.some((solid) => polygonsOverlap(HULLS[0], start, solid));
  return [
    ...(buried ? [{ code: 'in-rock', path: ['start'] } as const] : []),
    ...faultsIn(cans, ['cans'], 'in-rock', (can) =>
      solids.some((solid) => circleHitsPolygon({ ...can, radius: FUEL.canRadius }, solid)),
    ),
    ...faultsIn(camps, ['camps'], 'not-level', isSloping),
    ...faultsIn(camps, ['camps'], 'in-rock', (x) =>
      aloft.some((rock) => polygonsOverlap(CAMP, { x, y: groundRowAt(ground, x) }, rock)),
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
