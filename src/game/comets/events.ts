/** What can happen in Comets. */

import type { EventAt } from '../events.ts';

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

export type CometsEvent =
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
