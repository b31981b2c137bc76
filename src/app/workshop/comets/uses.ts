/** What each of the Comets editor's tools does on a tap or a press of Fire, and what a drag does with any of them. */

import { type Cursor, cursorAt } from '../../../editing/comets/cursor.ts';
import {
  add,
  erase,
  hastened,
  mirror,
  moved,
  newComet,
  ofKind,
  repeat,
  repeatAfter,
  replace,
  type Stretch,
  turn,
  within,
} from '../../../editing/comets/edits.ts';
import { fit } from '../../../editing/comets/fit.ts';
import type { Steering } from '../../../editing/comets/rehearsal.ts';
import type { CometsCourse, CourseComet } from '../../../game/index.ts';
import { t } from '../../../words/index.ts';
import { type Bench, commit, moveTo, outlook } from './bench.ts';
import { isKind, isSpeedTool, isStretchTool, type StretchTool } from './tools.ts';

/** The bearing by which one tap turns a stretch. */
const TAP_TURN = 450;

const NOTHING: Stretch = { from: 0, to: -1 };

type StretchEdit = (course: CometsCourse, stretch: Stretch, route: Steering) => CometsCourse;

const STRETCH_EDITS: Record<StretchTool, StretchEdit> = {
  repeat,
  mirror,
  turn: (course, stretch) => turn(course, stretch, TAP_TURN),
  fit,
  clear: (course, stretch) => erase(course, within(course, stretch)),
};

/** Makes an edit, with the cursor on the comet that it leaves. Returns whether it was allowed. */
function apply(bench: Bench, course: CometsCourse, comet?: CourseComet): boolean {
  const erases = course.comets.length < bench.desk.course().comets.length;
  if (!commit(bench, course)) return false;
  bench.picked = comet;
  bench.desk.cue(erases ? 'back' : 'par');
  return true;
}

/** After a repeat the copy is chosen, as the next thing to mirror, turn or repeat. */
function useOnStretch(bench: Bench, tool: StretchTool, stretch: Stretch): void {
  const course = bench.desk.course();
  const times = within(course, stretch).map(({ time }) => time);
  if (times.length === 0) bench.desk.refuse(t('comets.noStretch'));
  if (times.length === 0 || !apply(bench, STRETCH_EDITS[tool](course, stretch, outlook(bench).route))) return;
  const shift = tool === 'repeat' ? repeatAfter(course, stretch) : 0;
  const [from, to] = [Math.min(...times) + shift, Math.max(...times) + shift];
  bench.stretch = tool === 'clear' ? undefined : { from, to };
  moveTo(bench, cursorAt(bench.desk.course(), outlook(bench).route, from));
}

/** Uses the tool in hand on `comet`, or else at the empty `place`. */
export function useTool(bench: Bench, comet: CourseComet | undefined, place: Cursor): void {
  const { desk, stretch } = bench;
  const [tool, course] = [desk.tool(), desk.course()];
  const change = (old: CourseComet, next: CourseComet): boolean =>
    apply(bench, replace(course, old, next), next);
  if (isStretchTool(tool)) useOnStretch(bench, tool, stretch ?? NOTHING);
  else if (!comet) {
    const added = isKind(tool) && newComet(tool, place.time, place.bearing);
    if (added) apply(bench, add(course, added), added);
    else desk.refuse(t('comets.noComet'));
  } else if (isKind(tool)) {
    if (tool !== comet.kind || tool === 'curver') change(comet, ofKind(comet, tool));
  } else if (isSpeedTool(tool)) {
    const next = hastened(comet, tool === 'faster' ? 1 : -1);
    if (next.speed === comet.speed) desk.cue('refuse');
    else change(comet, next);
  } else apply(bench, erase(course, [comet]));
}

/** Previews `comet` moved by so many steps and so much bearing, and returns it as it then is. */
export function dragComet(bench: Bench, comet: CourseComet, by: Cursor): CourseComet {
  const { preview, picked } = bench;
  const next = moved(comet, comet.time + by.time, comet.bearing + by.bearing);
  // Bearings are rounded, so many moves of a finger leave nothing to draw again.
  if (preview && picked?.time === next.time && picked.bearing === next.bearing) return picked;
  bench.picked = next;
  bench.preview = replace(bench.desk.course(), comet, next);
  return next;
}

export function dragStretch(bench: Bench, stretch: Stretch, bearing: number): void {
  bench.preview = turn(bench.desk.course(), stretch, bearing);
}

/** Ends a drag. One that came back to where it began is no edit. */
export function drop(bench: Bench): void {
  const { preview, picked } = bench;
  bench.preview = undefined;
  if (preview && JSON.stringify(preview) !== JSON.stringify(bench.desk.course()))
    apply(bench, preview, picked);
}
