/** What `step` reports. Effects, sound, vibration and medals all follow from these. */

import type { Point } from '../collision/index.ts';
import type { Grade } from './grades.ts';

/** An event with a place, in world pixels. */
type EventAt<Type extends string, More = unknown> = { readonly type: Type } & Point & More;

type SharedEvent =
  /** A wave begins, or the plane passes a flag. */
  | { readonly type: 'section'; readonly section: number }
  | { readonly type: 'multiplier'; readonly level: number; readonly rose: boolean }
  /** `gap` is in whole pixels: from comet to shield at the kill, or the least of a pass over rock. */
  | EventAt<'near-miss', { readonly gap: number; readonly grade: Grade; readonly points: number }>
  /** The run reaches its course's finish. */
  | { readonly type: 'ending' }
  | { readonly type: 'over' };

export type CometKind = 'plain' | 'ice' | 'splitter' | 'piece' | 'curver' | 'pod' | 'shot' | 'shard';

export type Bargain = 'needle' | 'overdrive' | 'glass' | 'rush' | 'drag' | 'repair' | 'furnace' | 'edge';

interface Kill {
  readonly kind: CometKind;
  readonly points: number;
  /** It died inside the ring. */
  readonly near: boolean;
  /** The laser's other end killed too. */
  readonly double: boolean;
}

type CometsEvent =
  | { readonly type: 'reverse' }
  /** A mark at the border announces an arrival. */
  | EventAt<'warning'>
  /** One inside the ring is followed by a `near-miss`, which names the same points. */
  | EventAt<'kill', Kill>
  /** Ice takes its first pass. */
  | EventAt<'chip'>
  | EventAt<'split'>
  | EventAt<'ufo-hit'>
  /** A harmless blow: on the UFO in its grace or in the lesson, or of the laser on a closed prism. */
  | EventAt<'glance'>
  | EventAt<'pod-docked', { readonly points: number }>
  | EventAt<'pod-burnt'>
  | { readonly type: 'bargain-offered' }
  | EventAt<'bargain-taken', { readonly bargain: Bargain }>
  /** A bargain gives a shield back. */
  | { readonly type: 'mend' }
  /** The player has done what the lesson asked. */
  | { readonly type: 'task-done' }
  | { readonly type: 'boss-arrives' }
  /** A boss is about to attack. */
  | EventAt<'boss-signal'>
  | EventAt<'boss-hit', { readonly points: number }>
  | EventAt<'boss-down', { readonly points: number }>;

type RidgeEvent =
  | EventAt<'crash'>
  /** A scrape begins, and `sparks` follow in each step of touching. The normal points out of the rock. */
  | EventAt<'scrape', { readonly normal: Point }>
  | EventAt<'sparks', { readonly normal: Point }>
  /** Classic: the plane has crossed the whole range. */
  | { readonly type: 'crossing' }
  /** One step of skimming. `closeness` is 1 in the zone, and 2 to 4 within the gap of each grade. */
  | EventAt<'skim', { readonly closeness: number }>
  | EventAt<'refuel'>
  | { readonly type: 'fuel-low' }
  | { readonly type: 'fuel-empty' }
  | EventAt<'crate-dropped'>
  | EventAt<'crate-delivered', { readonly points: number }>
  | EventAt<'crate-lost'>
  /** A rock shakes before it falls. */
  | EventAt<'rock-loose'>
  | EventAt<'rock-landed'>
  | { readonly type: 'gust' }
  /** The wheels meet the runway at the ending. A plane that had to be brought down gets no points. */
  | EventAt<'touchdown', { readonly points: number; readonly hard: boolean }>
  | { readonly type: 'region'; readonly region: number };

export type GameEvent = SharedEvent | CometsEvent | RidgeEvent;
