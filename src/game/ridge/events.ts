/** What can happen in Ridge. */

import type { EventAt } from '../events.ts';

export type RidgeEvent =
  | EventAt<'crash'>
  /** Classic: the plane has crossed the whole range. */
  | { readonly type: 'crossing' }
  /** One step of skimming. `closeness` is 1 for the widest gap that pays, and higher for tighter ones. */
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
  /** The wheels meet the runway at the ending. */
  | EventAt<'touchdown', { readonly points: number }>
  | { readonly type: 'region'; readonly region: number };
