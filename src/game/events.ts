/** What `step` reports. Effects, sound, vibration and medals all follow from these. */

import type { Point } from '../collision/index.ts';
import type { CometsEvent } from './comets/events.ts';
import type { Grade } from './grades.ts';
import type { RidgeEvent } from './ridge/events.ts';

/** An event with a place, in world pixels. */
export type EventAt<Type extends string, More = unknown> = { readonly type: Type } & Point & More;

type SharedEvent =
  /** A wave begins, or the plane passes a flag. */
  | { readonly type: 'section'; readonly section: number }
  | { readonly type: 'multiplier'; readonly level: number; readonly rose: boolean }
  /** `gap` is in whole pixels: from comet to shield at the kill, or the least of a pass over rock. */
  | EventAt<'near-miss', { readonly gap: number; readonly grade: Grade; readonly points: number }>
  /** The run reaches its course's finish. */
  | { readonly type: 'ending' }
  | { readonly type: 'over' };

export type GameEvent = SharedEvent | CometsEvent | RidgeEvent;
