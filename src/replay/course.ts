/** Which course a replay plays, and under which rules, as the short text that both formats start with. */

import { type Course, copyOptions, courseId, TRIALS } from '../game/index.ts';
import { checkOptions } from '../game/options.ts';
import { MODES, type Mode, RULES_VERSION, type RunOptions, STAGES, type Stage } from '../game/run.ts';
import { damaged, newer } from './refusal.ts';

/** Replays began with these rules. */
const FIRST_RULES = 2;
const STAGE_LETTERS: Record<Stage, string> = { comets: 'c', ridge: 'r' };
const MODE_LETTERS: Record<Mode, string> = {
  arcade: 'a',
  classic: 'c',
  trial: 't',
  lesson: 'l',
  course: 'm',
};

export const toBase36 = (value: number): string => value.toString(36);
export const fromBase36 = (digits = ''): number => Number.parseInt(digits, 36);

/** Throws a `Refusal` unless a replay's contents start with the number of rules that this game has. */
export function checkRules(contents: string): void {
  const rules = fromBase36(contents);
  if (rules > RULES_VERSION) throw newer();
  if (!(rules >= FIRST_RULES)) throw damaged();
}

/** Equal just when two runs are on the same course, wherever on it they began. Saves keep it, so it never changes. */
export function courseKey(options: RunOptions): string {
  const { stage, mode, seed = 0, trial, course } = copyOptions(options);
  return `${stage}/${mode}/${course ? courseId(course) : (trial ?? seed)}`;
}

/** Two letters and any seed, then hyphens before the trial's id or the checkpoint's numbers. */
export function writeCourse(options: RunOptions): string {
  const { stage, mode, trial, from } = checkOptions(options, TRIALS);
  const seed = options.seed === undefined ? '' : toBase36(options.seed >>> 0);
  const detail = from ? [from.section, from.score, from.lives].map(toBase36) : trial ? [trial] : [];
  return [STAGE_LETTERS[stage] + MODE_LETTERS[mode] + seed, ...detail].join('-');
}

/** `readMade` reads a made course's document, which follows the text in the formats that have one. */
export function readCourse(text: string, readMade?: (stage: Stage) => Course): RunOptions {
  const [head = '', ...detail] = text.split('-');
  const stage = STAGES.find((each) => STAGE_LETTERS[each] === head[0]);
  const mode = MODES.find((each) => MODE_LETTERS[each] === head[1]);
  if (!stage || !mode) throw newer();
  let options: RunOptions = { stage, mode, ...(head.length > 2 && { seed: fromBase36(head.slice(2)) }) };
  if (mode === 'trial') {
    options = { ...options, trial: detail.join('-') };
    // A release may add trials without a new rules number.
    if (!TRIALS.some(({ id }) => id === options.trial)) throw newer();
  } else if (mode === 'course') {
    options = { ...options, course: readMade?.(stage) };
  } else if (detail.length > 0) {
    const [section = Number.NaN, score = Number.NaN, lives = Number.NaN] = detail.map(fromBase36);
    options = { ...options, from: { section, score, lives } };
  }
  try {
    if (writeCourse(options) === text) return options;
  } catch {
    // An option is out of range.
  }
  throw damaged();
}
