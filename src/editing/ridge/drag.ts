/**
 * A stroke under way. Checking and weighing a large course takes most of a frame, so each move is tried on an excerpt
 * round the screen, and only the last on the whole course.
 */

import type { Point } from '../../collision/index.ts';
import type { RidgeCourse } from '../../game/index.ts';
import { excerpt, type Stretch } from './land.ts';
import { TOOLS, type ToolId } from './strokes.ts';

export interface Drag {
  /** Where the outline or the thing that it holds has come to. */
  grip(): Point | undefined;
  /** Moves it on. `shown` is the stretch that is on screen. */
  moveTo(to: Point, shown: Stretch): void;
  /** The shown part of the course as the drag last left it, once it has had a result. */
  preview(): RidgeCourse | undefined;
  /** The whole course after the drag: the same one if it only took hold, and undefined if it has no result. */
  end(): RidgeCourse | undefined;
}

/** Pixels of an excerpt beyond the screen. */
const MARGIN = 160;

/** Undefined if the tool finds nothing to take hold of within `reach` pixels. */
export function beginDrag(course: RidgeCourse, tool: ToolId, from: Point, reach: number): Drag | undefined {
  const whole = TOOLS[tool](course, from, reach);
  if (!whole) return undefined;
  const path = [from];
  let part: { readonly stretch: Stretch; readonly stroke: typeof whole | undefined } | undefined;
  /** The latest result, and how much of the path led to it. */
  let last: { readonly course: RidgeCourse; readonly places: number } | undefined;
  const at = (): Point => path.at(-1) as Point;

  return {
    grip: () => whole.holds && { x: whole.holds.x + at().x - from.x, y: whole.holds.y + at().y - from.y },
    moveTo(to, [left, right]) {
      if (to.x !== at().x || to.y !== at().y) path.push(to);
      else if (part || whole.holds) return;
      if (!part || left < part.stretch[0] || right > part.stretch[1]) {
        const stretch = [Math.min(left, from.x) - MARGIN, Math.max(right, from.x) + MARGIN] as const;
        part = { stretch, stroke: TOOLS[tool](excerpt(course, stretch), from, reach) };
      }
      const result = part.stroke?.to(to, path);
      if (result) last = { course: result, places: path.length };
    },
    preview: () => last?.course,
    end() {
      const taken = path.slice(0, last?.places);
      const to = taken.at(-1) as Point;
      return whole.holds && to.x === from.x && to.y === from.y ? course : whole.to(to, taken);
    },
  };
}
