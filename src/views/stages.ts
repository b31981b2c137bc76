/** Each stage's view. */

import { baked } from '../art/baked.ts';
import type { Stage } from '../game/index.ts';
import type { Trial } from '../game/trials.ts';
import { COMETS_VIEW } from './comets/index.ts';
import { RIDGE_VIEW } from './ridge/index.ts';
import type { StageView } from './stage-view.ts';

export const STAGE_VIEWS: Record<Stage, StageView> = { comets: COMETS_VIEW, ridge: RIDGE_VIEW };

export const thumbnailOf = baked(({ stage, id }: Trial) => STAGE_VIEWS[stage].thumbnail(id));
