/** The state of an Arcade run. Its course is plain data, and the polygons made from that are kept outside it. */

import type { Point } from '../../collision/index.ts';
import type { ArcadeBase } from '../run.ts';
import type { Falling, Flight } from './flight.ts';
import type { Course } from './plan.ts';

export type Source = 'skimming' | 'tunnels' | 'camps' | 'landing';

/** After `flying`, the last three are the landing at the ending. */
type Phase = 'flying' | 'wrecked' | 'rolling' | 'parked' | 'leaving';

export interface Boulder extends Falling {
  /** Steps until it falls. */
  shaking: number;
  landed: boolean;
}

export interface ArcadeRidgeRun extends ArcadeBase<'ridge', Source> {
  readonly course: Course;
  phase: Phase;
  /** Steps since the phase began. */
  phaseSteps: number;
  flight: Flight;
  /** The plane's centre in pixels, now and a step ago. */
  plane: Point;
  planeFrom: Point;
  crashes: number;
  /** Where the hull met rock, while the plane is wrecked. */
  contact: Point | null;
  /** In steps of low flight. */
  fuel: number;
  /** Steps in a row of thin air. */
  thinSteps: number;
  /** How many of the skimming bands touch rock. */
  closeness: number;
  /** 60ths of a pixel skimmed toward the next multiplier, and steps of open air toward the one before. */
  charge: number;
  drain: number;
  /** The fraction of a point that skimming has earned and not yet paid. */
  owed: number;
  /** Crates on board, and in the air. */
  crates: number;
  dropped: Falling[];
  /** The boulders near the plane that have worked loose. */
  boulders: Boulder[];
  /** The columns of the nearby cans that are taken, and camps that have paid. */
  taken: number[];
  served: number[];
}

export function earn(run: ArcadeRidgeRun, source: Source, points: number): void {
  run.score += points;
  run.earned[source] += points;
}

export function enter(run: ArcadeRidgeRun, phase: Phase): void {
  run.phase = phase;
  run.phaseSteps = 0;
}
