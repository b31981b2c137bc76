/** The state of an Arcade Comets run: plain data, integers throughout, in the units of `tuning.ts`. */

import type { Point } from '../../collision/index.ts';
import type { Random } from '../random.ts';
import type { ArcadeBase } from '../run.ts';
import type { CometKind } from './events.ts';

/** How a comet starts. */
export interface Launch {
  readonly kind: CometKind;
  bearing: number;
  /** From the centre, in `FINE`ths of a pixel. */
  range: number;
  readonly speed: number;
  /** Bearing a step. */
  readonly curl: number;
}

/** A comet that is yet to come. Its warning starts when the wave's clock reaches `at`. */
export interface Arrival extends Launch {
  readonly at: number;
}

/** What a run plays: waves that follow from a seed, or ones that are written down. */
export type Course = { /** The number of waves before the finish. */ readonly finish: number } & (
  | { readonly seed: number }
  | { readonly waves: readonly (readonly Arrival[])[] }
);

/** Something that the laser can touch. */
export interface Body {
  at: Point;
  /** Where it was one step ago. */
  from: Point;
  /** The laser's last pass: still `on` it, `leaving` it behind, or `done`, so that a touch is a new one. */
  pass: 'on' | 'leaving' | 'done';
}

export interface Comet extends Launch, Body {
  /** Steps of warning left. Until then it stands still, and neither burns nor strikes. */
  wait: number;
  /** Passes that it still takes. At 0 it is gone, and stays for this step only, so that X-ray can show it. */
  passes: number;
  /** Pixels that it is yet to be thrown back. */
  knock: number;
}

export type BossKind = 'mace' | 'prism' | 'twins';

export interface Boss {
  readonly kind: BossKind;
  health: number;
  /** It roams out of the laser's reach, guards while it signals, and can be hurt when open. */
  phase: 'roam' | 'guard' | 'open';
  /** Steps left of the phase, or until the twins' next shot. */
  timer: number;
  bearing: number;
  range: number;
  /** The bearing to which it roams, or that of the twins' next shot. */
  station: number;
  /** Passes that would turn the mace's charge back, and the pixels that it is yet to be thrown. */
  passes: number;
  knock: number;
  readonly hulls: readonly Body[];
  /** Which of the hulls can be hurt. */
  lit: number;
  readonly random: Random;
}

export type Source = 'near misses' | 'far kills' | 'doubles' | 'pods' | 'bosses' | 'shields';

export interface ArcadeCometsRun extends ArcadeBase<'comets', Source> {
  readonly course: Course;
  /** The laser's bearing, and its heading: 1 for clockwise, −1 for anticlockwise. */
  bearing: number;
  heading: number;
  /** One end of the laser in pixels, now and one step ago. */
  aim: Point;
  lastAim: Point;
  /** The wave's clock, in steps. It leaps ahead when the screen is clear. */
  clock: number;
  /** Steps until the next wave begins, once this one is won. */
  rest: number;
  /** Steps in which the UFO cannot be hit. */
  grace: number;
  arrivals: Arrival[];
  comets: Comet[];
  boss: Boss | null;
  /** Where the UFO was hit in this step. */
  contact: Point | null;
}
