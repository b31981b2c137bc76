/** Chooses a comet's speed and path, so that the laser does not burn it on the sweep before it is due. */

import type { CometsCourse, CourseComet } from '../../game/index.ts';
import { replace, SPEEDS, type Stretch, startsInTime, USUAL_SPEED, within } from './edits.ts';
import { type Fate, fateOf, type Steering } from './rehearsal.ts';

const BEST_FIRST: readonly Fate[] = ['met', 'early', 'strikes'];
const BY_PREFERENCE = SPEEDS.toSorted((a, b) => Math.abs(a - USUAL_SPEED) - Math.abs(b - USUAL_SPEED));

/** `comet` at the most usual speed, and on the first of `paths`, at which `steering` meets it on time. Or the next best. */
export function fitted(
  course: CometsCourse,
  steering: Steering,
  comet: CourseComet,
  paths: readonly Pick<CourseComet, 'bearing' | 'curl'>[] = [comet],
): CourseComet {
  let [best, rank] = [comet, BEST_FIRST.length];
  for (const tried of BY_PREFERENCE.flatMap((speed) => paths.map((path) => ({ ...comet, ...path, speed })))) {
    if (!startsInTime(tried)) continue;
    const place = BEST_FIRST.indexOf(fateOf(course, steering, tried));
    if (place < rank) [best, rank] = [tried, place];
    if (rank === 0) break;
  }
  return best;
}

/** Gives a new speed to each comet of a stretch that `route` does not meet, if it would then. */
export function fit(course: CometsCourse, stretch: Stretch, route: Steering): CometsCourse {
  const isMet = (comet: CourseComet): boolean => fateOf(course, route, comet) === 'met';
  return within(course, stretch).reduce((mended, comet) => {
    const next = isMet(comet) ? comet : fitted(course, route, comet);
    return next !== comet && isMet(next) ? replace(mended, comet, next) : mended;
  }, course);
}
