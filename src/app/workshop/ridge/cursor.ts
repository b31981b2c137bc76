/** The editor's cursor in a Ridge course, and the screen that follows it. */

import type { Point } from '../../../collision/index.ts';
import { IN_REACH, LAST_COLUMN, type Stretch } from '../../../editing/ridge/land.ts';
import { axis, Button } from '../../../game/buttons.ts';
import type { RidgeCourse } from '../../../game/index.ts';
import { clamp } from '../../../game/integers.ts';
import { FLIGHT } from '../../../game/ridge/index.ts';
import { SCREEN } from '../../../game/run.ts';
import { STRIP } from '../../../views/workshop/layout.ts';

export interface Cursor {
  /** In the world, with the fractions that a held direction leaves. */
  x: number;
  y: number;
  /** The world's column at the screen's left edge. */
  camera: number;
  /** Milliseconds for which a direction has been held on the field. */
  heldFor?: number;
}

/** Pixels that the cursor keeps from the screen's sides while the screen can follow it. */
const MARGIN = 56;

/** A tap's pixels, and a held direction's pixels a second: at first, and at most. It waits, and then gathers speed. */
const PACE = {
  free: { tap: 4, first: 90, most: 620 },
  holding: { tap: 1, first: 40, most: 160 },
  waits: 160,
  gathers: 1400,
} as const;

/** The columns that can be scrolled to: all that a course holds, and room to go on past its finish. */
export function extentOf({
  start,
  finish,
  ground,
  rocks,
  tunnels,
  cans,
  camps,
  boulders,
  gusts,
}: RidgeCourse): Stretch {
  const places = [ground.slice(-1), ...rocks, ...tunnels, cans, boulders].flat();
  const last = Math.max(
    finish + SCREEN / 2,
    ...places.map(({ x }) => x),
    ...camps,
    ...gusts.map(({ right }) => right),
  );
  return [Math.min(0, start.x - FLIGHT.screenX), Math.min(LAST_COLUMN, last) + MARGIN / 2];
}

export const placeOf = ({ x, y }: Cursor): Point => ({ x: Math.round(x), y: Math.round(y) });

/** Moves the screen, and the cursor with it. */
export function scrollTo(cursor: Cursor, camera: number, [left, right]: Stretch): void {
  const next = clamp(Math.round(camera), left, right - SCREEN);
  cursor.x += next - cursor.camera;
  cursor.camera = next;
}

/** Moves the cursor, and the screen as far as it must. */
export function moveTo(cursor: Cursor, { x, y }: Point, extent: Stretch): void {
  scrollTo(cursor, clamp(cursor.camera, x + MARGIN - SCREEN, x - MARGIN), extent);
  cursor.x = clamp(x, extent[0], extent[1] - 1);
  cursor.y = clamp(y, IN_REACH.top, STRIP.y);
}

function moveBy(cursor: Cursor, buttons: number, across: number, down: number, extent: Stretch): void {
  const [dx, dy] = [axis(buttons, Button.Left, Button.Right), axis(buttons, Button.Up, Button.Down)];
  moveTo(cursor, { x: cursor.x + dx * across, y: cursor.y + dy * down }, extent);
}

/** A direction has gone down. A cursor that is `holding` something moves finely. */
export function nudge(cursor: Cursor, button: number, holding: boolean, extent: Stretch): void {
  const { tap } = holding ? PACE.holding : PACE.free;
  moveBy(cursor, button, tap, tap, extent);
  cursor.heldFor ??= 0;
}

/** Moves the cursor on while a direction that `nudge` was told of is held. */
export function glide(
  cursor: Cursor,
  held: number,
  milliseconds: number,
  holding: boolean,
  extent: Stretch,
): void {
  const isHeld = cursor.heldFor !== undefined && (held & ~Button.Fire) !== 0;
  cursor.heldFor = isHeld ? (cursor.heldFor ?? 0) + milliseconds : undefined;
  if (!cursor.heldFor || cursor.heldFor < PACE.waits) return;
  const { first, most } = holding ? PACE.holding : PACE.free;
  const speed = first + (most - first) * Math.min(1, (cursor.heldFor - PACE.waits) / PACE.gathers) ** 2;
  const [across, down] = [speed, Math.min(speed, 2 * first)];
  moveBy(cursor, held, (across * milliseconds) / 1000, (down * milliseconds) / 1000, extent);
}
