/** Each stage's editor. */

import type { Stage } from '../../game/index.ts';
import { COMETS_EDITOR } from './comets/index.ts';
import { RIDGE_EDITOR } from './ridge/index.ts';
import type { StageEditor } from './stage-editor.ts';

export const EDITORS: Record<Stage, StageEditor> = {
  comets: COMETS_EDITOR,
  ridge: RIDGE_EDITOR,
};
