/**
 * A finger in the Comets editor. On the field, a tap uses the tool, a drag moves a comet, and a drag on empty sky
 * winds time. On the strip it scrubs, and chooses a stretch for the tools that need one.
 */

import type { Point } from '../../../collision/index.ts';
import { type Cursor, cursorAt, spanOf } from '../../../editing/comets/cursor.ts';
import { USUAL_SPEED } from '../../../editing/comets/edits.ts';
import { CENTRE, FINE, TURN, WAVES } from '../../../game/comets/index.ts';
import type { CourseComet } from '../../../game/index.ts';
import { wrap } from '../../../game/integers.ts';
import type { Touch } from '../../../handheld/input/touch.ts';
import { timeAtColumn } from '../../../views/workshop/comets/strip.ts';
import { type Bench, chosen, momentOf, moveTo, outlook, stretchInHand } from './bench.ts';
import { isKind, isSpeedTool, isStretchTool } from './tools.ts';
import { dragComet, dragStretch, drop, useTool } from './uses.ts';

/** In pixels, but for `bearing` and `wind`. */
const FINGER = {
  /** From a comet that it takes hold of, and from one on the strip that it stops at. */
  reach: 14,
  stripReach: 3,
  /** From a comet whose kind a tap changes. One just beside it adds another. */
  body: 8,
  /** That it may move and still tap, and stray in or out before it changes a comet's time. */
  tap: 4,
  stray: 12,
  /** The bearing that it rounds to, so that comets can be lined up. */
  bearing: 50,
  /** Steps that it winds for each pixel. */
  wind: 1.5,
} as const;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const bearingOf = ({ x, y }: Point): number =>
  (Math.atan2(x - CENTRE.x, CENTRE.y - y) * TURN) / (2 * Math.PI);
const rounded = (bearing: number): number =>
  wrap(FINGER.bearing * Math.round(bearing / FINGER.bearing), TURN);
const stepsFor = (pixels: number, speed: number): number => Math.round((pixels * FINE) / speed);

function cometUnder(bench: Bench, at: Point, reach: number = FINGER.reach): CourseComet | undefined {
  const near = momentOf(bench).shown.filter((shown) => distance(shown.at, at) <= reach);
  return near.sort((a, b) => distance(a.at, at) - distance(b.at, at))[0]?.comet;
}

/** When and where a comet that is now at `at` would be due. One about the ring is due now. */
function placeOf({ cursor }: Bench, at: Point): Cursor {
  const out = distance(at, CENTRE) - WAVES.meetAt;
  return {
    time: cursor.time + (out > FINGER.stray ? stepsFor(out, USUAL_SPEED) : 0),
    bearing: rounded(bearingOf(at)),
  };
}

export function fingerOnField(bench: Bench): (touch: Touch) => void {
  let grip: { readonly at: Point; readonly time: number; readonly comet?: CourseComet; drags: boolean };

  function drag(to: Point): void {
    const { at, time, comet } = grip;
    const [tool, stretch, turned] = [bench.desk.tool(), stretchInHand(bench), bearingOf(to) - bearingOf(at)];
    if (tool === 'erase' && comet) eraseAt(to);
    else if (tool === 'turn' && stretch) dragStretch(bench, stretch, rounded(turned));
    else if (comet) {
      const out = distance(to, CENTRE) - distance(at, CENTRE);
      const beyond = Math.sign(out) * Math.max(0, Math.abs(out) - FINGER.stray);
      // Dragged in past the ring, it is due now. Any earlier, and it would leave the field from under the finger.
      const later = Math.max(stepsFor(beyond, comet.speed), Math.min(0, time - comet.time));
      dragComet(bench, comet, { time: later, bearing: rounded(comet.bearing + turned) - comet.bearing });
    } else {
      const wanted = time + FINGER.wind * (to.x - at.x);
      moveTo(bench, cursorAt(bench.desk.course(), outlook(bench).route, wanted, FINGER.stripReach));
    }
  }

  function eraseAt(at: Point): void {
    const comet = cometUnder(bench, at);
    if (comet) useTool(bench, comet, comet);
  }

  function tapped(): CourseComet | undefined {
    const tool = bench.desk.tool();
    // A change of speed moves a comet, so the next tap need not find it again.
    if (isSpeedTool(tool)) return chosen(bench);
    return isKind(tool) ? cometUnder(bench, grip.at, FINGER.body) : grip.comet;
  }

  return (touch) => {
    if (touch.phase === 'down') {
      grip = { at: touch, time: bench.cursor.time, comet: cometUnder(bench, touch), drags: false };
      bench.picked = grip.comet ?? bench.picked;
    } else if (touch.phase === 'cancel') bench.preview = undefined;
    else if (touch.phase === 'move') {
      grip.drags ||= distance(touch, grip.at) > FINGER.tap;
      if (grip.drags) drag(touch);
    } else if (grip.drags) drop(bench);
    else useTool(bench, tapped(), placeOf(bench, grip.at));
  };
}

export function fingerOnStrip(bench: Bench): (touch: Touch) => void {
  let anchor = 0;
  return ({ phase, x }) => {
    if (phase === 'up' || phase === 'cancel') return;
    const course = bench.desk.course();
    const span = spanOf(course);
    const reach = timeAtColumn(span, x + FINGER.stripReach) - timeAtColumn(span, x);
    moveTo(bench, cursorAt(course, outlook(bench).route, timeAtColumn(span, x), reach));
    const { time } = bench.cursor;
    if (phase === 'down') anchor = time;
    if (isStretchTool(bench.desk.tool()))
      bench.stretch = { from: Math.min(anchor, time), to: Math.max(anchor, time) };
  };
}
