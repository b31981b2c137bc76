/** Where the parts of a Lab page stand, and where its verdict and tags go so that neither hides the shape. */

import { LINE_HEIGHT, textWidth } from '../../art/font.ts';
import { type Box, contains, inset } from '../../art/panel.ts';
import type { Point } from '../../collision/index.ts';
import { clamp } from '../../game/integers.ts';

/** On the screen. Every page's zoom divides its size. */
export const FIGURE: Box = { x: 6, y: 19, width: 228, height: 126 };
export const WORKING: Box = { x: 4, y: 148, width: 232, height: 52 };
export const CAPTION: Box = { x: 10, y: 203, width: 220, height: 23 };

/** Where a row's name, working and answer start, and where the row ends. */
export const COLUMNS = { name: 11, working: 60, answer: 203, end: 229 } as const;

/** The heading's arrows. They end where the figure begins, as a touch there is meant for the shape. */
export const TARGETS = {
  leave: { x: 0, y: 0, width: 44, height: FIGURE.y },
  previous: { x: 152, y: 0, width: 44, height: FIGURE.y },
  next: { x: 196, y: 0, width: 44, height: FIGURE.y },
} as const satisfies Record<string, Box>;

/** The pixels round the shape's middle that no tag may cover. */
const CLEAR = 7;

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The verdict stands at the top right, unless the shape is there. In the figure's pixels, as tags are. */
export function plateFor(verdict: string, shape: Point): Box {
  const width = 2 * textWidth(verdict) + 11;
  const right = { x: FIGURE.width - width - 1, y: 1, width, height: 24 };
  return contains(inset(right, -12), shape) && shape.x > FIGURE.width / 2 ? { ...right, x: 1 } : right;
}

/** A tag with its middle near `at`: within the figure, below the plate, and above or below the shape. */
export function tagFor(text: string, at: Point, plate: Box, shape: Point): Box {
  const width = textWidth(text) + 4;
  const x = clamp(at.x - (width >> 1), 0, FIGURE.width - width);
  const top = x < plate.x + plate.width && x + width > plate.x ? plate.y + plate.height : 0;
  const bottom = FIGURE.height - LINE_HEIGHT;
  const tag = { x, y: clamp(at.y - 5, top, bottom), width, height: LINE_HEIGHT };
  if (!overlap(tag, inset({ ...shape, width: 1, height: 1 }, -CLEAR))) return tag;
  const [above, below] = [shape.y - CLEAR - LINE_HEIGHT, shape.y + CLEAR + 1];
  return { ...tag, y: below > bottom || (at.y < shape.y && above >= top) ? above : below };
}
