/** The range by its seed alone, for callers that do not yet ask the run for its course. */

import * as course from './course.ts';
import type { Course } from './plan.ts';

export const AIRFIELD = course.seededCourse(0).finish;

export function pieceOf(seed: number, section: number) {
  const made = course.sectionOf(course.seededCourse(seed), section);
  const lodes = made.tunnels.map((line) => ({
    left: line[0]?.x ?? 0,
    right: line.at(-1)?.x ?? 0,
    mouth: line[0]?.y ?? 0,
  }));
  return { ...made, section, lodes };
}
export type Piece = ReturnType<typeof pieceOf>;

export function piecesNear(seed: number, x: number, reach: number): Piece[] {
  return course.sectionsNear(course.seededCourse(seed), x, reach).map(({ number }) => pieceOf(seed, number));
}

export function fixturesNear(
  on: number | Course,
  kind: 'cans' | 'camps' | 'boulders' | 'trail',
  x: number,
  reach: number,
) {
  return course.fixturesNear(typeof on === 'number' ? course.seededCourse(on) : on, kind, x, reach);
}
