/** One Comets draft in the editor: joins its cursor, its tools and its views. */

import { cursorAt, spanOf } from '../../../editing/comets/cursor.ts';
import { SPEEDS, TIMES, within } from '../../../editing/comets/edits.ts';
import { judge, outlookOf } from '../../../editing/comets/outlook.ts';
import { lastTime, runFrom } from '../../../editing/comets/rehearsal.ts';
import { routeOf } from '../../../editing/comets/route.ts';
import type { CometsCourse, CourseComet, Fault, Run } from '../../../game/index.ts';
import { STEPS_PER_SECOND } from '../../../game/run.ts';
import { onChange } from '../../../views/hud.ts';
import { withFireNamed } from '../../../views/look.ts';
import { addField } from '../../../views/workshop/comets/field.ts';
import { addStrip, type Overview } from '../../../views/workshop/comets/strip.ts';
import { formatList, t } from '../../../words/index.ts';
import type { Desk, Field, Performance } from '../stage-editor.ts';
import { type Bench, chosen, momentOf, moveTo, outlook, shownCourse, stretchInHand } from './bench.ts';
import { buttonsOn } from './buttons.ts';
import { fingerOnField, fingerOnStrip } from './fingers.ts';
import { createPerformance } from './performance.ts';
import { isKind, isSpeedTool, isStretchTool, toolsOf } from './tools.ts';

/** Steps before the cursor at which a test starts. */
const RUN_UP = 120;

const JUDGED_A_FRAME = 1;

const speedWords = ({ speed }: CourseComet): string =>
  t('comets.speed', { level: SPEEDS.filter((each) => each <= speed).length, levels: SPEEDS.length });

function warningOf(bench: Bench): string | undefined {
  const [comet, [fault]] = [chosen(bench), bench.desk.faults()];
  const fate = comet && outlook(bench).fates.get(comet);
  if (fate === 'early') return t(comet?.kind === 'pod' ? 'comets.podBurnt' : 'comets.early');
  if (fate === 'strikes' && comet?.kind === 'splitter') return t('comets.piecesStrike');
  if (fate === 'strikes') return t(comet?.kind === 'ice' ? 'comets.iceStrikes' : 'comets.strikes');
  return fault && !comet ? t(`fault.${fault.code}`) : undefined;
}

function captionOf(bench: Bench): ReturnType<Field<CometsCourse>['caption']> {
  const [tool, comet, { stretch }] = [bench.desk.tool(), chosen(bench), bench];
  if (isStretchTool(tool)) {
    const count = stretch ? within(bench.desk.course(), stretch).length : 0;
    const name = t(`comets.tool.${tool}`);
    return { text: withFireNamed(count ? t('comets.chosen', { tool: name, count }) : t('comets.choose')) };
  }
  const text = warningOf(bench);
  if (comet && isSpeedTool(tool)) return { text: speedWords(comet), warning: text !== undefined };
  if (text) return { text, warning: true };
  return isKind(tool) ? { text: t('comets.add', { kind: t(`comets.tool.${tool}`) }) } : undefined;
}

function placeOf(bench: Bench): string {
  const comet = chosen(bench);
  const { time, bearing } = comet ?? bench.cursor;
  const [seconds, degrees] = [Math.round((10 * time) / STEPS_PER_SECOND) / 10, Math.round(bearing / 10)];
  const place = t('comets.place', { seconds, degrees });
  return comet ? formatList([place, t('comets.here', { kind: t(`comets.tool.${comet.kind}`) })]) : place;
}

function overviewOf(bench: Bench): Overview {
  const [course, stretch] = [shownCourse(bench), stretchInHand(bench)];
  const [span, last] = [spanOf(bench.desk.course()), lastTime(course)];
  return {
    span,
    time: bench.cursor.time,
    comets: course.comets,
    fates: outlook(bench).fates,
    stretch: stretch && [stretch.from, stretch.to],
    lacking: last < TIMES.enough ? [Math.max(last, span[0]), TIMES.enough] : undefined,
  };
}

/** A course that is too short lacks a comet at its end. */
function goTo(bench: Bench, fault?: Fault): void {
  const [course, { route }] = [bench.desk.course(), outlook(bench)];
  const atFault = course.comets[Number(fault?.path[1])];
  moveTo(
    bench,
    atFault ?? (fault ? cursorAt(course, route, TIMES.enough) : cursorAt(course, route, 0, Infinity)),
  );
}

function runFromCursor(bench: Bench): Run | undefined {
  const course = bench.desk.course();
  const first = Math.min(bench.cursor.time, lastTime(course));
  if (course.comets.every(({ time }) => time >= first)) return undefined;
  return runFrom(course, outlook(bench).route, Math.max(0, first - RUN_UP), first);
}

export function createField(desk: Desk<CometsCourse>): Field<CometsCourse> {
  const bench: Bench = { desk, cursor: { time: TIMES.first, bearing: 0 }, outlooks: new WeakMap() };
  goTo(bench);

  const performance = (course: CometsCourse, time: number): Performance<CometsCourse> =>
    createPerformance(desk, { course, route: routeOf(course, outlook(bench).take) }, time, (made, take) => {
      bench.outlooks.set(made, outlookOf(made, take, time));
    });

  return {
    tools: toolsOf(() => desk.perform(performance(desk.course(), bench.cursor.time))),
    begin: () => performance({ ...desk.course(), comets: [] }, 0),
    addView(scene) {
      // The last scene may have closed in the middle of a drag.
      bench.preview = undefined;
      let verdicts = 0;
      const [field, strip] = [addField(scene, momentOf(bench)), addStrip(scene)];
      const refresh = onChange((..._causes: unknown[]) => {
        field(momentOf(bench));
        strip(overviewOf(bench));
      });
      return () => {
        const now = outlook(bench);
        // Erasing and undo can shorten the strip.
        if (!bench.preview && bench.cursor.time > spanOf(now.course)[1])
          bench.cursor = cursorAt(now.course, now.route, bench.cursor.time);
        if (judge(now, JUDGED_A_FRAME)) verdicts += 1;
        refresh(now, verdicts, bench.cursor, bench.picked, bench.stretch, bench.preview, desk.tool());
      };
    },
    touch: fingerOnField(bench),
    scrub: fingerOnStrip(bench),
    ...buttonsOn(bench),
    caption: () => captionOf(bench),
    place: () => placeOf(bench),
    goTo: (fault) => goTo(bench, fault),
    runFromCursor: () => runFromCursor(bench),
  };
}
