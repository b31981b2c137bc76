/** The state of an Arcade Comets run: plain data, integers throughout, in the units of `tuning.ts`. */

import type { Point } from '../../collision/index.ts';
import type { Bargain, CometKind } from '../events.ts';
import type { Random } from '../random.ts';
import type { ArcadeBase } from '../run.ts';
import type { WAVES } from './tuning.ts';

/** How a comet starts. */
export interface Launch {
  readonly kind: CometKind;
  bearing: number;
  /** From the centre, in `FINE`ths of a pixel. */
  range: number;
  speed: number;
  /** Bearing a step. */
  curl: number;
  /** Steps of warning left. Until then it stands still, and neither burns nor strikes. */
  wait: number;
  /** What a pod brings, if it is one of a bargain's two. */
  readonly offer?: Bargain;
}

/** A comet that is yet to come. Its warning starts when the wave's clock reaches `at`. */
export interface Arrival extends Launch {
  readonly at: number;
}

export type BossKind = 'mace' | 'prism' | 'twins';

export interface Wave {
  /** In the order of their warnings. */
  readonly arrivals: readonly Arrival[];
  /** The fewest steps that it lasts, however early its comets are burnt, so that a ghost keeps in step. */
  readonly length: number;
  /** The kind that it is the first to send. */
  readonly debut?: keyof typeof WAVES.debut;
  readonly boss?: Pick<Boss, 'kind' | 'speed' | 'random'>;
  /** The bargains for after its boss, in the order in which they are offered. */
  readonly offers?: readonly Bargain[];
}

/** Something that the laser can touch. */
export interface Body {
  at: Point;
  /** Where it was one step ago. */
  from: Point;
  /** The laser's last pass: still `on` it, `leaving` it behind, or `done`, so that a touch is a new one. */
  pass: 'on' | 'leaving' | 'done';
}

export interface Comet extends Launch, Body {
  /** Passes that it still takes. At 0 it is gone, and stays for this step only, so that X-ray can show it. */
  passes: number;
  /** Pixels that it is yet to be thrown back. */
  knock: number;
}

export interface Boss {
  readonly kind: BossKind;
  /** Of its charges and its shots. */
  readonly speed: number;
  health: number;
  /** It roams out of the laser's reach, guards while it signals, and can be hurt when open. */
  phase: 'roam' | 'guard' | 'open';
  /** Steps left of the phase, or until the Twins' next shot, and how many there were at its start. */
  timer: number;
  span: number;
  bearing: number;
  range: number;
  /** The bearing to which it roams, or that of the Twins' next shot. */
  station: number;
  /** Passes that would turn the Mace's charge back, and the pixels that it is yet to be thrown. */
  passes: number;
  knock: number;
  /** It has been hurt since it last fired, so it fires shards next. */
  cracked: boolean;
  readonly hulls: readonly Body[];
  /** Which of the hulls can be hurt. */
  lit: number;
  readonly random: Random;
}

/** The rules that a bargain can change. */
export interface Terms {
  /** Pixels from the shield to the ring. */
  readonly ring: number;
  /** The laser's bearing a step. */
  readonly laser: number;
  /** The most shields, and how many a wave without a hit gives back. */
  readonly shields: number;
  readonly mends: number;
  /** The most that the multiplier can be, and the levels that a kill outside the ring costs. */
  readonly top: number;
  readonly fall: number;
  /** The percentage of their usual speed at which a wave's comets fly, and the most speed inside the ring. */
  readonly rush: number;
  readonly ringSpeed: number;
  /** One pass burns ice, and a splitter leaves no pieces. */
  readonly hot: boolean;
}

/** What took a shield. */
export interface Blow {
  readonly by: CometKind | BossKind;
  readonly wave: number;
  /** How far the laser had yet to turn to reach it. Below 0 the laser was turning away. */
  readonly ahead: number;
}

export type Source = 'near misses' | 'far kills' | 'doubles' | 'pods' | 'bosses' | 'shields';

export interface ArcadeCometsRun extends ArcadeBase<'comets', Source> {
  /** The laser's bearing, and its heading: 1 for clockwise, −1 for anticlockwise. */
  bearing: number;
  heading: number;
  /** One end of the laser in pixels, now and one step ago. */
  aim: Point;
  lastAim: Point;
  /** A boss's wave is followed by a rest, which after the last is the ending, and then by a bargain. */
  part: 'wave' | 'rest' | 'bargain';
  /** Steps since that part began, and the fewest that it lasts. */
  clock: number;
  length: number;
  /** Steps in which the UFO cannot be hit. */
  grace: number;
  /** Steps until the multiplier ebbs by a level, while razors hold it up. */
  ebb: number;
  /** Those that have docked, and the rules as they leave them. */
  bargains: Bargain[];
  terms: Terms;
  /** The wave's comets that are yet to come. The list is replaced, never changed. */
  arrivals: readonly Arrival[];
  comets: Comet[];
  boss: Boss | null;
  /** The last hit on the UFO, and where it landed if that was in this step. */
  blow: Blow | null;
  contact: Point | null;
}
