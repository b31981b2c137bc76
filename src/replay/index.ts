/** A run as text, and back. A run is only its options and its buttons; docs/replays.md gives the format. */

import { createRun, type Run, step, TRIALS } from '../game/index.ts';
import { checkOptions } from '../game/options.ts';
import { MODES, type Mode, RULES_VERSION, type RunOptions, STAGES, type Stage } from '../game/run.ts';
import { packButtons, unpackButtons } from './changes.ts';
import { seal, unseal } from './envelope.ts';
import { checkSteps, damaged, newer, Refusal } from './refusal.ts';

export { findReplay, LONGEST_MESSAGE, unescapeLink, unwrapLink } from './find.ts';
export { MAX_CHARACTERS, MAX_STEPS, type Reason, Refusal } from './refusal.ts';

export interface Replay {
  readonly options: RunOptions;
  /** One mask for each step. The run need not be over after the last. */
  readonly buttons: ArrayLike<number>;
  readonly score: number;
}

/** Replays began with these rules. */
const FIRST_RULES = 2;
const STAGE_LETTERS: Record<Stage, string> = { comets: 'c', ridge: 'r' };
const MODE_LETTERS: Partial<Record<Mode, string>> = { arcade: 'a', classic: 'c', trial: 't', lesson: 'l' };

/** After the rules' number: the course, the score, the steps, the flips and the changes. */
const FIELDS = /^[^_]+_([a-z]{2}[0-9a-z-]*)_([0-9a-z]{1,11})_([0-9a-z]+)_([0-9a-z]{1,7})_([\w-]+)$/;

const write = (value: number): string => value.toString(36);
const read = (digits = ''): number => Number.parseInt(digits, 36);

/** Two letters and any seed, then hyphens before the trial's id or the checkpoint's numbers. */
function writeCourse(options: RunOptions): string {
  const { stage, mode, trial, from } = checkOptions(options, TRIALS);
  const seed = options.seed === undefined ? '' : write(options.seed >>> 0);
  const detail = from ? [from.section, from.score, from.lives].map(write) : trial ? [trial] : [];
  return [STAGE_LETTERS[stage] + MODE_LETTERS[mode] + seed, ...detail].join('-');
}

function readCourse(text: string): RunOptions {
  const [head = '', ...detail] = text.split('-');
  const stage = STAGES.find((each) => STAGE_LETTERS[each] === head[0]);
  const mode = MODES.find((each) => MODE_LETTERS[each] === head[1]);
  if (!stage || !mode) throw newer();
  let options: RunOptions = head.length > 2 ? { stage, mode, seed: read(head.slice(2)) } : { stage, mode };
  if (mode === 'trial') {
    options = { ...options, trial: detail.join('-') };
    // A release may add trials without a new rules number.
    if (!TRIALS.some(({ id }) => id === options.trial)) throw newer();
  } else if (detail.length > 0) {
    options = {
      ...options,
      from: { section: read(detail[0]), score: read(detail[1]), lives: read(detail[2]) },
    };
  }
  try {
    if (writeCourse(options) === text) return options;
  } catch {
    // An option is out of range.
  }
  throw damaged();
}

/** Letters, digits, - and _. Throws a `RangeError` for a bad option, mask or score, or a run past the limits. */
export function encodeReplay({ options, buttons, score }: Replay): string {
  checkSteps(buttons.length);
  if (!Number.isSafeInteger(score) || score < 0) {
    throw new RangeError(`score must be a whole number, not ${score}`);
  }
  const { flips, changes } = packButtons(buttons);
  const numbers = [score, buttons.length, flips].map(write);
  return seal([write(RULES_VERSION), writeCourse(options), ...numbers, changes].join('_'));
}

/** Throws a `Refusal`, which is a `RangeError`, if the text is cut short, damaged, newer or too long. */
export function decodeReplay(text: string): Replay & { readonly buttons: Uint8Array } {
  if (typeof text !== 'string') throw new RangeError(`text must be a string, not ${typeof text}`);
  const contents = unseal(text.trim());
  const rules = read(contents);
  if (rules > RULES_VERSION) throw newer();
  const [, course, score, steps, flips, changes] = FIELDS.exec(contents) ?? [];
  if (!course || !changes || !(rules >= FIRST_RULES) || !Number.isSafeInteger(read(score))) throw damaged();
  checkSteps(read(steps));
  return {
    options: readCourse(course),
    buttons: unpackButtons({ flips: read(flips), changes }, read(steps)),
    score: read(score),
  };
}

/** Throws a `Refusal` unless `run`, which has played all the replay's buttons, has the score that it claims. */
export function checkScore({ score }: Replay, run: Run): void {
  if (run.score === score) return;
  throw new Refusal(
    'false-score',
    `The replay claims a false score: ${score}, where it plays to ${run.score}.`,
  );
}

/** Plays the replay and returns the run. Throws a `Refusal` if it is too long or ends on another score. */
export function verifyReplay(replay: Replay): Run {
  const { options, buttons } = replay;
  checkSteps(buttons.length);
  const run = createRun(options);
  for (let at = 0; at < buttons.length && !run.over; at++) step(run, buttons[at] ?? 0);
  checkScore(replay, run);
  return run;
}
