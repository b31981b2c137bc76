/** What `step` reports. Effects, sound, vibration and medals all follow from these. */

import type { Point } from '../collision/index.ts';
import type { CometsEvent } from './comets/events.ts';
import type { RidgeEvent } from './ridge/events.ts';

/** An event with a place, in world pixels. */
export type EventAt<Type extends string, More = unknown> = { readonly type: Type } & Point & More;

type SharedEvent =
  /** A wave or a checkpoint begins, from which the run could be continued. */
  | { readonly type: 'section'; readonly section: number }
  | { readonly type: 'multiplier'; readonly level: number; readonly rose: boolean }
  | { readonly type: 'ending' }
  | { readonly type: 'over' };

export type GameEvent = SharedEvent | CometsEvent | RidgeEvent;
