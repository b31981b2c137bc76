/** The state of a run under Arcade's rules. It is plain data: the polygons of its course are cached outside it. */

import type { Point } from '../../collision/index.ts';
import type { Cause } from '../cues.ts';
import type { ArcadeBase } from '../run.ts';
import type { Falling, Flight } from './flight.ts';
import type { Tilt } from './hull.ts';

export type Source = 'skimming' | 'near misses' | 'tunnels' | 'camps' | 'landing';

/** After `flying`, the last three are the landing at the ending. */
type Phase = 'flying' | 'wrecked' | 'rolling' | 'parked' | 'leaving';

export interface Boulder extends Falling {
  /** Steps until it falls. */
  shaking: number;
  landed: boolean;
}

/** One approach to rock. Its point is where the plane was at the least gap so far. */
export interface Pass extends Point {
  readonly gap: number;
  /** The plane's speed there, and the column where the pass began. */
  readonly speed: number;
  readonly since: number;
}

export interface ArcadeRidgeRun extends ArcadeBase<'ridge', Source> {
  phase: Phase;
  /** Steps since the phase began. */
  phaseSteps: number;
  flight: Flight;
  /** The plane's centre in pixels, now and a step ago, and its pose. */
  plane: Point;
  planeFrom: Point;
  tilt: Tilt;
  crashes: number;
  scrapes: number;
  /** Where the hull met rock, while the plane is wrecked, and why the latest crash was one. */
  contact: Point | null;
  cause: Cause | null;
  /** Steps until the plane is over its scrape. */
  scraping: number;
  /** In steps of low flight, and what the last step's flying added to it: below 0 unless skimming pays for it. */
  fuel: number;
  fuelRate: number;
  /** Steps in a row of thin air. */
  thinSteps: number;
  /** Pixels from the hull to rock, if any is in the skim zone. */
  gap: number | null;
  /** 0 out of the zone or while scraping, 1 in the zone, and 2 to 4 within the gap of each grade. */
  closeness: number;
  pass: Pass | null;
  /** The column from which the next near miss may be paid. */
  nextMiss: number;
  /** What skimming has paid since the plane entered the zone, and the fraction of a point not yet paid. */
  skimPoints: number;
  owed: number;
  /** 60ths of a pixel skimmed toward the next multiplier, and steps of open air toward the one before. */
  charge: number;
  drain: number;
  /** Steps over the multiplier's steady top since it last changed, or since the last razor. */
  ebb: number;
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
