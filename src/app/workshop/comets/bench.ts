/** What the Comets editor holds between presses: the cursor, the chosen stretch, a drag's preview, and the outlook. */

import { type Cursor, cometAt } from '../../../editing/comets/cursor.ts';
import { refusalOf, type Stretch, within } from '../../../editing/comets/edits.ts';
import { type Outlook, outlookOf } from '../../../editing/comets/outlook.ts';
import { flown, laserAt } from '../../../editing/comets/rehearsal.ts';
import { inField } from '../../../game/comets/index.ts';
import type { CometsCourse, CourseComet } from '../../../game/index.ts';
import { dueAt, type Moment, type Shown } from '../../../views/workshop/comets/field.ts';
import { t } from '../../../words/index.ts';
import type { Desk } from '../stage-editor.ts';
import { isKind, isStretchTool } from './tools.ts';

export interface Bench {
  readonly desk: Desk<CometsCourse>;
  cursor: Cursor;
  /** The comet that a finger last held, which need not be due now. */
  picked?: CourseComet;
  stretch?: Stretch;
  /** The course as a drag has it. Checking the largest takes most of a frame, so that waits until the drag ends. */
  preview?: CometsCourse;
  /** Of the draft, and of each course that undo or redo can bring back. */
  readonly outlooks: WeakMap<CometsCourse, Outlook>;
  latest?: Outlook;
}

/** Steps for which a comet leaves a ghost where it was due, and more than any takes from its mark to the ring. */
const SHOWN = { after: 45, before: 450 } as const;

export const shownCourse = ({ preview, desk }: Bench): CometsCourse => preview ?? desk.course();

/** An edited course inherits the performance of the one before. */
export function outlook(bench: Bench): Outlook {
  const { desk, outlooks, cursor, latest } = bench;
  const course = desk.course();
  bench.latest = outlooks.get(course) ?? outlookOf(course, latest?.take ?? [], cursor.time, latest);
  outlooks.set(course, bench.latest);
  return bench.latest;
}

/** The comet under the cursor. */
export function chosen(bench: Bench): CourseComet | undefined {
  const [{ picked, cursor }, course] = [bench, shownCourse(bench)];
  return picked && course.comets.includes(picked) ? picked : cometAt(course, cursor);
}

export function moveTo(bench: Bench, cursor: Cursor): void {
  [bench.cursor, bench.picked] = [cursor, undefined];
}

/** Makes `course` the draft, or says why it cannot be. */
export function commit({ desk }: Bench, course: CometsCourse): boolean {
  const refusal = refusalOf(course);
  if (refusal) desk.refuse(t(`fault.${refusal}`));
  return !refusal && desk.edit(course);
}

/** The stretch that the tool in hand works on, if it is such a tool and one is chosen. */
export const stretchInHand = ({ desk, stretch }: Bench): Stretch | undefined =>
  isStretchTool(desk.tool()) ? stretch : undefined;

export function momentOf(bench: Bench): Moment {
  const [course, { route, fates }, { time, bearing }] = [shownCourse(bench), outlook(bench), bench.cursor];
  const [run, stretch, tool] = [laserAt(course, route, time), stretchInHand(bench), bench.desk.tool()];
  const shown = within(course, { from: time - SHOWN.after, to: time + SHOWN.before }).flatMap(
    (comet): Shown | [] => {
      const fate = fates.get(comet);
      const marks = {
        mark: fate === 'met' ? undefined : fate,
        selected: stretch && stretch.from <= comet.time && comet.time <= stretch.to,
      };
      if (comet.time < time) return { comet, at: dueAt(comet.bearing), state: 'past', ...marks };
      const flying = flown(run, comet);
      if (flying) run.comets.push(flying);
      return flying && inField(flying.at) ? { comet, at: flying.at, state: 'flying', ...marks } : [];
    },
  );
  const comet = chosen(bench);
  const cursor = shown.find((each) => each.comet === comet)?.at ?? dueAt(bearing);
  if (isStretchTool(tool)) return { run, shown };
  return { run, shown, cursor, offered: !comet && isKind(tool) ? tool : undefined };
}
