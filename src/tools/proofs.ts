/** Plays the runs of a replay for `verify` and `standings`, and says what each one proves. */

import { courseId, hasOneLife, type Run } from '../game/index.ts';
import { RULES_VERSION, type RunOptions } from '../game/run.ts';
import { decodeRuns, Refusal, type Replay, verifyReplay } from '../replay/index.ts';

export interface Proof {
  readonly replay: Replay;
  /** It has played all of the replay, to the score that was claimed. */
  readonly run: Run;
}

function orRefusal<Result>(attempt: () => Result): Result | Refusal {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** One answer for each run, so that a false score costs no other run. A text that cannot be read has one. */
export function proveRuns(text: string): (Proof | Refusal)[] {
  const replays = orRefusal(() => decodeRuns(text));
  if (replays instanceof Refusal) return [replays];
  return replays.map((replay) => orRefusal(() => ({ replay, run: verifyReplay(replay) })));
}

/** The course, for `--json`. */
export function courseFields({ course, ...options }: RunOptions): object {
  return { ...options, course: course && { id: courseId(course), name: course.name }, rules: RULES_VERSION };
}

/** The run, for `--json`. */
export function runFields({ replay: { name, speed }, run }: Proof): object {
  const { score, steps, over } = run;
  return { name, score, speed, steps, over, cleared: run.mode !== 'classic' && run.cleared };
}

function describeMode({ mode, seed, trial, course, from }: RunOptions): string {
  if (course) return `course ${JSON.stringify(course.name)} (${courseId(course)})`;
  if (mode === 'lesson') return mode;
  if (mode === 'trial') return `trial ${trial}`;
  const start = from ? ` from section ${from.section + 1} with ${from.score} points given` : '';
  return `${mode} seed ${seed}${start}`;
}

export const describeCourse = (options: RunOptions): string =>
  `${options.stage}, ${describeMode(options)}, rules ${RULES_VERSION}`;

/** How the run ended and at what speed, where that needs saying. */
export function remarksOn({ replay: { speed = 100 }, run }: Proof): string[] {
  const remarks = [];
  if (!run.over) remarks.push('not played to its end');
  else if (run.mode !== 'classic' && hasOneLife(run)) remarks.push(run.cleared ? 'finished' : 'crashed');
  if (speed < 100) remarks.push(`at ${speed}% speed`);
  return remarks;
}
