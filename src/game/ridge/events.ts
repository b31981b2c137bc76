/** What can happen in Ridge. */

import type { Point } from '../../collision/index.ts';
import type { EventAt } from '../events.ts';

export type RidgeEvent =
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
