/** A Comets performance on the screen: the laser, the comets that Fire has just left, and the kinds to choose from. */

import { TIMES, within } from '../../../editing/comets/edits.ts';
import {
  bearingFor,
  finish,
  perform,
  startPerformance,
  timeOf,
} from '../../../editing/comets/performance.ts';
import { headingAt, laserAt, lastTime, type Steering } from '../../../editing/comets/rehearsal.ts';
import { Button, pressed } from '../../../game/buttons.ts';
import { COURSE_LIMITS, type CometsCourse } from '../../../game/index.ts';
import { addField, dueAt, type Moment } from '../../../views/workshop/comets/field.ts';
import { addKinds } from '../../../views/workshop/comets/kinds.ts';
import { addStrip } from '../../../views/workshop/comets/strip.ts';
import { t } from '../../../words/index.ts';
import type { Desk, Performance } from '../stage-editor.ts';

/** Steps for which a new comet stays on the ring, and for which it then leaves a ghost. */
const STAY = { fresh: 70, past: 150 } as const;

/** Takes over from `route` at `time`. `keep` is given the finished course's steering. */
export function createPerformance(
  desk: Desk<CometsCourse>,
  { course, route }: { readonly course: CometsCourse; readonly route: Steering },
  time: number,
  keep: (course: CometsCourse, take: Steering) => void,
): Performance<CometsCourse> {
  const performance = startPerformance(course, route, time);

  function moment(): Moment {
    const [{ course: draft, steering, kind }, now] = [performance, timeOf(performance)];
    return {
      run: laserAt(draft, steering, now),
      shown: within(draft, { from: now - STAY.past, to: now }).map((comet) => ({
        comet,
        at: dueAt(comet.bearing),
        state: now - comet.time < STAY.fresh ? 'fresh' : 'past',
      })),
      cursor: dueAt(bearingFor(kind, steering[now] ?? 0)),
      offered: kind,
    };
  }

  return {
    cue: t('comets.cue'),
    tapFires: true,
    step(buttons) {
      const { course: before, kind, steering, held } = performance;
      const heading = headingAt(steering, steering.length);
      const comet = perform(performance, buttons);
      if (comet && !desk.fits(performance.course)) {
        performance.course = before;
        return false;
      }
      if (pressed(Button.Fire, held, buttons)) desk.cue(comet ? 'par' : 'refuse');
      if (kind !== performance.kind || heading !== headingAt(steering, steering.length)) desk.cue('move');
      const isFull = comet && performance.course.comets.length === COURSE_LIMITS.comets.comets;
      return timeOf(performance) < TIMES.last && !isFull;
    },
    addView(scene) {
      const [field, strip, kinds] = [addField(scene, moment()), addStrip(scene), addKinds(scene)];
      return () => {
        field(moment());
        strip({
          span: [TIMES.first, TIMES.last],
          time: timeOf(performance),
          comets: performance.course.comets,
        });
        kinds(performance.kind);
      };
    },
    finish() {
      const finished = finish(performance);
      const made = desk.fits(finished.course) ? finished.course : performance.course;
      keep(made, [...finished.take, ...route.slice(finished.take.length, lastTime(course) + 1)]);
      return made;
    },
  };
}
