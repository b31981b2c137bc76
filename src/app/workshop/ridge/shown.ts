/** What the field draws of a course, worked out again only when the course or the screen has moved. */

import type { Drag } from '../../../editing/ridge/drag.ts';
import { slopeMarks } from '../../../editing/ridge/slopes.ts';
import type { RidgeCourse } from '../../../game/index.ts';
import { SCREEN } from '../../../game/run.ts';
import type { FieldState } from '../../../views/workshop/ridge/field.ts';

/** `work`, done again only when one of its arguments is another than last time. */
export function remembering<Args extends unknown[], Result>(
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { readonly args: Args; readonly result: Result } | undefined;
  return (...args) => {
    if (!last?.args.every((arg, i) => arg === args[i])) last = { args, result: work(...args) };
    return last.result;
  };
}

const slopesOn = remembering((course: RidgeCourse, left: number, right: number) =>
  slopeMarks(course, [left, right]),
);

/** The land round a screen whose left edge is the column `camera`, as any drag has it for now. */
export function landShown(
  course: RidgeCourse,
  camera: number,
  drag?: Drag,
): Pick<FieldState, 'shown' | 'slopes'> {
  const preview = drag?.preview();
  if (preview) return { shown: preview, slopes: slopesOn(preview, camera, camera + SCREEN) };
  const page = Math.floor(camera / SCREEN);
  return { shown: course, slopes: slopesOn(course, page * SCREEN, (page + 2) * SCREEN) };
}
