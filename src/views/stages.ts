/** Each stage's view. */

import type { Stage } from '../game/index.ts';
import { COMETS_VIEW } from './comets/index.ts';
import type { StageView } from './stage-view.ts';

export const STAGE_VIEWS: Partial<Record<Stage, StageView>> = { comets: COMETS_VIEW };
