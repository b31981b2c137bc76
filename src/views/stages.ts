/** Each stage's view. */

import { baked } from '../art/baked.ts';
import type { Bitmap } from '../art/bitmap.ts';
import type { Course, Stage } from '../game/index.ts';
import type { Trial } from '../game/trials.ts';
import { COMETS_VIEW } from './comets/index.ts';
import { RIDGE_VIEW } from './ridge/index.ts';
import type { StageView } from './stage-view.ts';

export const STAGE_VIEWS: Record<Stage, StageView> = { comets: COMETS_VIEW, ridge: RIDGE_VIEW };

/** A course's picture, of the size `THUMBNAIL`. Each call paints it anew. */
export function coursePicture(course: Course): Bitmap {
  return STAGE_VIEWS[course.stage].thumbnail(course);
}

export const thumbnailOf = baked(({ course }: Trial) => coursePicture(course));
