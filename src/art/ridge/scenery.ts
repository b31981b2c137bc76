/** How each region looks, from dawn to night. Every ramp runs from dark to light. */

import type { Ink } from '../palette.ts';

/** A far range: a row of peaks, lit from the left, whose feet are lost in haze. */
export interface FarRange {
  /** The row of the highest summit, and the pixels from one peak to the next. */
  readonly top: number;
  readonly spacing: number;
  /** Rows that a side falls in each column, and half the width of a level summit. */
  readonly slope: number;
  readonly flat: number;
  readonly shadow: Ink;
  readonly lit: Ink;
  readonly haze: Ink;
  readonly snow?: Ink;
}

export interface Scenery {
  /** Bands, from overhead down to the horizon. */
  readonly sky: readonly Ink[];
  readonly sun: {
    readonly x: number;
    readonly y: number;
    readonly radius: number;
    readonly inks: readonly Ink[];
  };
  readonly clouds: readonly Ink[];
  readonly ranges: readonly [far: FarRange, near: FarRange];
  readonly rock: readonly Ink[];
  /** The outermost pixels of rock that faces the light, and of rock that faces away. */
  readonly rim: Ink;
  readonly underside: Ink;
  /** Grass, moss or sand on whatever faces up. */
  readonly turf: readonly Ink[];
  /** The row above which snow lies instead. */
  readonly snowline: number;
  /** The rim above that row. By day it is dark, as snow alone would be lost against the sky. */
  readonly snowRim: Ink;
  /** What grows on the rock's face, and in which inks. */
  readonly growth: 'pine' | 'crystal' | 'cactus';
  readonly leaves: readonly [Ink, Ink, Ink];
  /** Whatever stands behind the plane's path: trees on the skyline, and the far legs of arches. */
  readonly behind: Ink;
  readonly rain?: true;
}

// biome-ignore format: a table
export const SCENERY: readonly [Scenery, ...Scenery[]] = [
  {
    sky: ['c', 'd', 'e', 'g', 'p', 'q'], sun: { x: 92, y: 108, radius: 15, inks: ['q', 'w'] }, clouds: ['e', 'g', 'q'],
    ranges: [
      { top: 104, spacing: 80, slope: 0.7, flat: 0, shadow: 'e', lit: 'g', haze: 'g', snow: 'q' },
      { top: 142, spacing: 60, slope: 0.42, flat: 2, shadow: 'd', lit: 'e', haze: 'e' },
    ],
    rock: ['a', '1', 'm', 'n', 'o'], rim: 'D', underside: 'o', turf: ['A', 'B', 'C'], snowline: 142, snowRim: 'c',
    growth: 'pine', leaves: ['A', 'B', 'C'], behind: 'd',
  },
  {
    sky: ['d', 'U', 'L', 'H', 'H'], sun: { x: 70, y: 66, radius: 10, inks: ['H', 'w'] }, clouds: ['L', 'H', 'w'],
    ranges: [
      { top: 92, spacing: 48, slope: 1.2, flat: 0, shadow: 'U', lit: 'L', haze: 'L', snow: 'w' },
      { top: 138, spacing: 40, slope: 1, flat: 1, shadow: 'e', lit: 'U', haze: 'U' },
    ],
    rock: ['a', '1', '2', '3', '4', '5'], rim: 'w', underside: '1', turf: ['A', 'B', 'C'], snowline: 168, snowRim: 'c',
    growth: 'pine', leaves: ['A', 'B', 'C'], behind: 'e',
  },
  {
    sky: ['E', 'F', 'G', 'H', 'q'], sun: { x: 104, y: 88, radius: 12, inks: ['q', 'w'] }, clouds: ['G', 'H', 'w'],
    ranges: [
      { top: 98, spacing: 60, slope: 0.95, flat: 1, shadow: 'G', lit: 'L', haze: 'H', snow: 'w' },
      { top: 140, spacing: 48, slope: 0.8, flat: 3, shadow: 'F', lit: 'G', haze: 'G' },
    ],
    rock: ['a', 'b', 'E', 'F', 'G'], rim: 'H', underside: 'G', turf: ['E', 'F', 'G'], snowline: 0, snowRim: 'w',
    growth: 'crystal', leaves: ['d', 'e', 'g'], behind: 'F',
  },
  {
    sky: ['b', 'c', 'f', 'o', 'p'], sun: { x: 112, y: 112, radius: 24, inks: ['p', 'q'] }, clouds: ['f', 'g', 'p'],
    ranges: [
      { top: 112, spacing: 96, slope: 2.2, flat: 15, shadow: 'e', lit: 'g', haze: 'g' },
      { top: 146, spacing: 60, slope: 1.5, flat: 11, shadow: 'd', lit: 'e', haze: 'g' },
    ],
    rock: ['k', 'a', 'm', 'n', 'o'], rim: 'q', underside: 'g', turf: ['m', 'n', 'o'], snowline: 0, snowRim: 'w',
    growth: 'cactus', leaves: ['A', 'B', 'C'], behind: 'f',
  },
  {
    sky: ['k', 'a', 'a', 'b', 'c'], sun: { x: 84, y: 78, radius: 9, inks: ['U', 'H'] }, clouds: ['a', 'b', 'c'],
    ranges: [
      { top: 96, spacing: 60, slope: 1.1, flat: 0, shadow: 'a', lit: 'b', haze: 'b', snow: 'c' },
      { top: 140, spacing: 48, slope: 0.9, flat: 0, shadow: 'k', lit: 'a', haze: 'a' },
    ],
    rock: ['b', 'c', 'd', 'd', 'e'], rim: 'H', underside: 'U', turf: ['d', 'e', 'U'], snowline: 176, snowRim: 'w',
    growth: 'pine', leaves: ['a', 'b', 'F'], behind: 'c', rain: true,
  },
];
