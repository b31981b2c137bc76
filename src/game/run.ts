/** What every run has, whatever its stage, and what a stage's rules must offer. */

import type { Course } from './course.ts';
import type { Advice, Cue } from './cues.ts';
import type { GameEvent } from './events.ts';
import type { Grade } from './grades.ts';
import type { Shape } from './shapes.ts';
import type { Pars, TrialId } from './trials.ts';

export const STEPS_PER_SECOND = 60;

/** The screen's width and height in pixels. */
export const SCREEN = 240;

export const MAX_SEED = 2 ** 32 - 1;

/** Goes up with each release that changes how anything plays or pays. Records and replays keep it. */
export const RULES_VERSION = 2;

export const STAGES = ['comets', 'ridge'] as const;
export type Stage = (typeof STAGES)[number];

export const MODES = ['arcade', 'classic', 'trial', 'lesson', 'course'] as const;
export type Mode = (typeof MODES)[number];
/** The modes whose course follows from a seed. The others' are written down. */
export type SeededMode = 'arcade' | 'classic';
/** The modes that play by Arcade's rules. */
export type ArcadeMode = Exclude<Mode, 'classic'>;

/** The few numbers that restart an Arcade run part-way. They outlive any retuning. */
export interface Checkpoint {
  /** A wave in Comets, or the stretch between two flags in Ridge, counted from 0. */
  readonly section: number;
  readonly score: number;
  /** Shields or planes. */
  readonly lives: number;
}

export interface RunOptions {
  readonly stage: Stage;
  readonly mode: Mode;
  /** An integer from 0 to 2³² − 1. Only Arcade and Classic need one: the other modes always have 0. */
  readonly seed?: number;
  /** The id of the trial, in that mode. */
  readonly trial?: string;
  /** The made course, in that mode. */
  readonly course?: Course;
  /** Where an Arcade run starts, if not at the beginning. */
  readonly from?: Checkpoint;
}

/** Options that have been checked. A trial's have gained its course and its pars. */
export interface Start<M extends Mode = Mode> extends RunOptions {
  readonly mode: M;
  readonly seed: number;
  readonly trial?: TrialId;
  readonly pars?: Pars;
}

/** Whether the mode is a trial or a made course: one life, and a score that counts only at the finish. */
export function hasOneLife({ mode }: Pick<RunOptions, 'mode'>): boolean {
  return mode === 'trial' || mode === 'course';
}

export interface RunBase<S extends Stage, M extends Mode> {
  readonly stage: S;
  readonly mode: M;
  readonly seed: number;
  steps: number;
  score: number;
  over: boolean;
  /** The buttons of the step before, to tell a press from a hold. */
  held: number;
}

/** Shields or planes at the start, and the most there can be. */
export const LIVES = 3;

/** `Source` names the ways in which the stage pays. */
export interface ArcadeBase<S extends Stage, Source extends string> extends RunBase<S, ArcadeMode> {
  /** The trial's id and its pars, in that mode. */
  readonly trial?: TrialId;
  readonly pars?: Pars;
  /** The course, if it is a written one. It never changes, so copies of a run share it. Otherwise the seed gives it. */
  readonly course?: Extract<Course, { stage: S }>;
  /** Where the course ends: a number of waves or of a lesson's tasks in Comets, and a column in Ridge. */
  readonly finish: number;
  /** A wave, or the stretch between two flags, counted from 0. */
  section: number;
  lives: number;
  multiplier: number;
  /** Whether this run has reached its course's finish. */
  cleared: boolean;
  /** The points that each source has paid since the run was created. */
  earned: Record<Source, number>;
  /** How many near misses of each grade there have been. */
  grades: Record<Grade, number>;
  /** How often the player has failed a lesson's present task. Only its cue depends on this. */
  misses: number;
}

/** One stage's Arcade or Classic rules. */
export interface Rules<R extends { readonly mode: Mode }> {
  create(start: Start<R['mode']>): R;
  /** Plays one step and adds what happened to `events`. `run.steps` already counts it. */
  step(run: R, buttons: number, events: GameEvent[]): void;
  /** What the last step tested, made by the same functions that gave it to `collision/`. */
  shapes(run: R): Shape[];
  /** What a lesson asks of the player now, if anything. */
  cue?(run: R): Cue | undefined;
  /** How the run's last life could have been saved. */
  advice?(run: R): Advice | undefined;
}

export function startBase<S extends Stage, M extends Mode>(stage: S, mode: M, seed: number): RunBase<S, M> {
  return { stage, mode, seed, steps: 0, score: 0, over: false, held: 0 };
}

/** The part of a new run that both stages share under Arcade's rules. */
export function startArcade<S extends Stage>(
  stage: S,
  { mode, seed, trial, pars, course, from }: Start<ArcadeMode>,
): Omit<ArcadeBase<S, never>, 'earned' | 'finish'> {
  return {
    ...startBase(stage, mode, seed),
    ...(trial && { trial, pars }),
    ...(course && { course: course as Extract<Course, { stage: S }> }),
    section: from?.section ?? 0,
    score: from?.score ?? 0,
    lives: from?.lives ?? (hasOneLife({ mode }) ? 1 : LIVES),
    multiplier: 1,
    cleared: false,
    grades: { near: 0, close: 0, razor: 0 },
    misses: 0,
  };
}
