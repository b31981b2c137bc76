/** The five regions, and which landforms each of their sections holds. The seed orders and shapes them. */

import { divide, wrap } from '../integers.ts';
import type { Landform } from './landforms.ts';
import { RANGE } from './tuning.ts';

interface Region {
  readonly name: string;
  readonly roofed?: true;
  readonly sections: readonly (readonly Landform[])[];
}

export const REGIONS = [
  {
    name: 'Foothills',
    sections: [
      ['hill', 'mountain'],
      ['hill', 'hill', 'hill'],
      ['hill', 'mountain'],
      ['hill', 'hill', 'crag'],
      ['crag', 'mountain'],
    ],
  },
  {
    name: 'Spires',
    sections: [
      ['hill', 'spire', 'hill'],
      ['spire', 'spire', 'crag'],
      ['spire', 'mountain'],
      ['needles', 'spire'],
      ['needles', 'needles'],
    ],
  },
  {
    name: 'Caves',
    roofed: true,
    sections: [
      ['dune', 'dune'],
      ['dune', 'dune', 'dune'],
      ['dune', 'dune'],
      ['dune', 'dune', 'dune'],
      ['dune', 'dune', 'dune'],
    ],
  },
  {
    name: 'Arches',
    sections: [
      ['arch', 'hill', 'arch'],
      ['overhang', 'crag', 'arch'],
      ['fork', 'hill'],
      ['overhang', 'arch', 'overhang'],
      ['fork', 'overhang'],
    ],
  },
  {
    name: 'Storm',
    sections: [
      ['gust', 'overhang', 'gust'],
      ['rockfall', 'crag', 'squall'],
      ['squall', 'fork'],
      ['rockfall', 'squall', 'spire'],
      ['squall', 'rockfall', 'squall'],
    ],
  },
] as const satisfies readonly Region[];

/** A section's place in `REGIONS`. Endless flight goes round them again. */
export function regionIndex(section: number): number {
  return divide(Math.max(0, section), RANGE.sectionsPerRegion) % REGIONS.length;
}

export function regionOf(section: number): Region {
  return REGIONS[regionIndex(section)] ?? REGIONS[0];
}

/** How many sections of its region come before this one. */
export function placeInRegion(section: number): number {
  return wrap(section, RANGE.sectionsPerRegion);
}
