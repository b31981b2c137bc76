/** Where the parts of a Lab page stand on the screen. */

import type { Box } from '../../art/panel.ts';

/** Every lesson's zoom divides its size. */
export const FIGURE: Box = { x: 6, y: 19, width: 228, height: 126 };
export const WORKING: Box = { x: 4, y: 148, width: 232, height: 52 };
export const CAPTION: Box = { x: 10, y: 203, width: 220, height: 23 };

/** Where a row's name, working and answer start, and where the row ends. */
export const COLUMNS = { name: 11, working: 60, answer: 203, end: 229 } as const;

/** A tap on the heading's left end leaves, and one on its right end turns the page. */
export const LEAVE: Box = { x: 0, y: 0, width: 36, height: FIGURE.y };
export const TURN: Box = { x: 180, y: 0, width: 60, height: FIGURE.y };
