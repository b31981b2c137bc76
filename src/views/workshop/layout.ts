/** Where the editor's parts stand, alike in both stages. The field fills the screen under them. */

import type { Box } from '../../art/panel.ts';
import { SCREEN } from '../../game/run.ts';

/** The side of a button, and the most that its icon may measure each way. */
export const BUTTON = 24;
export const ICON = 18;

export const TOOLBAR: Box = { x: 0, y: 0, width: SCREEN, height: BUTTON };

/** The whole course in small, and the taller box in which a finger takes hold of it. */
export const STRIP: Box = { x: 0, y: 224, width: SCREEN, height: 16 };
export const STRIP_REACH: Box = { x: 0, y: 220, width: SCREEN, height: 20 };
