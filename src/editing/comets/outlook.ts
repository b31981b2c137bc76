/**
 * What the editor knows of a draft beyond the document: the laser's route, and each comet's fate on it.
 * The fates of the largest course take several frames to work out, so each frame asks for a few.
 */

import type { CometsCourse, CourseComet } from '../../game/index.ts';
import { type Fate, fateOf, type Steering } from './rehearsal.ts';
import { routeOf } from './route.ts';

export interface Outlook {
  readonly course: CometsCourse;
  /** The steering with which the course was performed. */
  readonly take: Steering;
  readonly route: Steering;
  /** A comet that is still `waiting` has the fate that it had before the last edit, so that no mark flickers. */
  readonly fates: Map<CourseComet, Fate>;
  readonly waiting: CourseComet[];
}

/** The comets that are due nearest to `time` are judged first. */
export function outlookOf(course: CometsCourse, take: Steering, time: number, before?: Outlook): Outlook {
  return {
    course,
    take,
    route: routeOf(course, take),
    fates: new Map(course.comets.map((comet) => [comet, before?.fates.get(comet) ?? 'met'])),
    waiting: course.comets.toSorted((a, b) => Math.abs(a.time - time) - Math.abs(b.time - time)),
  };
}

/** Judges the next `count` comets. Returns whether that has changed a fate. */
export function judge({ course, route, fates, waiting }: Outlook, count: number): boolean {
  let changed = false;
  for (const comet of waiting.splice(0, count)) {
    const fate = fateOf(course, route, comet);
    changed ||= fate !== fates.get(comet);
    fates.set(comet, fate);
  }
  return changed;
}
