/** What every run has, whatever its stage, and what a stage's rules must offer. */

import type { GameEvent } from './events.ts';
import type { Shape } from './shapes.ts';

export const STEPS_PER_SECOND = 60;

/** The screen's width and height in pixels. */
export const SCREEN = 240;

export const MAX_SEED = 2 ** 32 - 1;

/** Goes up with each release that changes what a seed plays like or pays. Records keep it. */
export const RULES_VERSION = 1;

export const STAGES = ['comets', 'ridge'] as const;
export type Stage = (typeof STAGES)[number];

export const MODES = ['arcade', 'classic'] as const;
export type Mode = (typeof MODES)[number];

/** The few numbers that restart an Arcade run part-way. They outlive any retuning. */
export interface Checkpoint {
  /** The wave in Comets or the checkpoint in Ridge, counted from 0. */
  readonly section: number;
  readonly score: number;
  /** Shields or planes. */
  readonly lives: number;
}

export interface RunOptions {
  readonly stage: Stage;
  readonly mode: Mode;
  /** An integer from 0 to 2³² − 1. */
  readonly seed: number;
  /** Where an Arcade run starts, if not at the beginning. */
  readonly from?: Checkpoint;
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
export interface ArcadeBase<S extends Stage, Source extends string> extends RunBase<S, 'arcade'> {
  /** The wave or the last checkpoint, counted from 0. */
  section: number;
  lives: number;
  multiplier: number;
  /** Whether this run has played through the ending. */
  cleared: boolean;
  /** The points that each source has paid since the run was created. */
  earned: Record<Source, number>;
}

/** One mode of one stage. */
export interface Rules<R> {
  create(options: RunOptions): R;
  /** Plays one step and adds what happened to `events`. `run.steps` already counts it. */
  step(run: R, buttons: number, events: GameEvent[]): void;
  /** What the last step tested, made by the same functions that gave it to `collision/`. */
  shapes(run: R): Shape[];
}

export function startRun<S extends Stage, M extends Mode>(stage: S, mode: M, seed: number): RunBase<S, M> {
  return { stage, mode, seed, steps: 0, score: 0, over: false, held: 0 };
}
