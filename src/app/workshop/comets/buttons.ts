/**
 * The d-pad and Fire in the Comets editor. Left and Right move the cursor through time, and Up and Down round the ring.
 * Fire uses the tool when it comes up. While it is held, they drag the comet, or choose or turn a stretch.
 */

import { type Cursor, stepAlong, stepRound } from '../../../editing/comets/cursor.ts';
import type { CometsCourse, CourseComet } from '../../../game/index.ts';
import type { Field } from '../stage-editor.ts';
import { type Bench, chosen, moveTo, outlook, stretchInHand } from './bench.ts';
import { isStretchTool } from './tools.ts';
import { dragComet, dragStretch, drop, useTool } from './uses.ts';

/** How far one press drags, in steps and in bearing. A held direction goes twice as far. */
const NUDGE = { time: 5, bearing: 50 } as const;

const WAYS = {
  left: { time: -1, bearing: 0 },
  right: { time: 1, bearing: 0 },
  up: { time: 0, bearing: -1 },
  down: { time: 0, bearing: 1 },
} as const;

interface Hold {
  readonly from: Cursor;
  readonly comet?: CourseComet;
  /** How far it has dragged. Nothing, until a direction is pressed. */
  by?: Cursor;
}

export function buttonsOn(bench: Bench): Pick<Field<CometsCourse>, 'press' | 'release'> {
  const { desk } = bench;
  let hold: Hold | undefined;

  function move({ time, bearing }: Cursor): void {
    const [course, { cursor }] = [desk.course(), bench];
    moveTo(
      bench,
      time ? stepAlong(course, outlook(bench).route, cursor, time) : stepRound(course, cursor, bearing),
    );
    if (chosen(bench)) desk.cue('move');
  }

  function eraseChosen(): void {
    const comet = chosen(bench);
    if (comet) useTool(bench, comet, comet);
  }

  function drag(held: Hold, way: Cursor, haste: number): void {
    const [tool, stretch, { time, bearing } = { time: 0, bearing: 0 }] = [
      desk.tool(),
      stretchInHand(bench),
      held.by,
    ];
    held.by = {
      time: time + haste * NUDGE.time * way.time,
      bearing: bearing + haste * NUDGE.bearing * way.bearing,
    };
    if (tool === 'erase') {
      eraseChosen();
      move(way);
      eraseChosen();
    } else if (isStretchTool(tool) && way.time) {
      move(way);
      const ends = [held.from.time, bench.cursor.time];
      bench.stretch = { from: Math.min(...ends), to: Math.max(...ends) };
    } else if (tool === 'turn' && stretch) dragStretch(bench, stretch, held.by.bearing);
    else if (held.comet && !isStretchTool(tool)) bench.cursor = dragComet(bench, held.comet, held.by);
    else move(way);
  }

  return {
    press(control, repeat) {
      if (control === 'fire') hold = { from: bench.cursor, comet: chosen(bench) };
      else if (hold) drag(hold, WAYS[control], repeat ? 2 : 1);
      else move(WAYS[control]);
    },
    release() {
      if (hold?.by) drop(bench);
      else if (hold) useTool(bench, hold.comet, hold.from);
      hold = undefined;
    },
  };
}
