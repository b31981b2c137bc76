/** The five regions, and what each of their sections holds. The seed orders and shapes the landforms. */

import { divide, wrap } from '../integers.ts';
import type { Landform } from './landforms.ts';
import { RANGE } from './tuning.ts';

/** The usual row of the ground at a section's flag, then its landforms. */
type Recipe = readonly [shelf: number, ...landforms: Landform[]];

interface Region {
  readonly id: 'foothills' | 'spires' | 'caves' | 'arches' | 'storm';
  readonly roofed?: true;
  readonly sections: readonly Recipe[];
}

/** From the second region on, each section has one fork: an arch, a tunnel, a bore or a gate. */
export const REGIONS: readonly [Region, ...Region[]] = [
  {
    id: 'foothills',
    sections: [
      [198, 'mountain', 'hill'],
      [186, 'hill', 'hill', 'hill'],
      [156, 'mountain', 'knoll'],
      [130, 'hill', 'crag', 'hill'],
      [146, 'mountain', 'knoll'],
    ],
  },
  {
    id: 'spires',
    sections: [
      [176, 'hill', 'spire', 'arch'],
      [166, 'spire', 'tunnel'],
      [150, 'mountain', 'gate'],
      [138, 'needles', 'arch'],
      [158, 'spire', 'bore'],
    ],
  },
  {
    id: 'caves',
    roofed: true,
    sections: [
      [184, 'dune', 'tunnel'],
      [190, 'dune', 'arch', 'dune'],
      [164, 'dune', 'tunnel'],
      [156, 'dune', 'arch', 'dune'],
      [184, 'dune', 'tunnel'],
    ],
  },
  {
    id: 'arches',
    sections: [
      [168, 'arch', 'hill', 'arch'],
      [146, 'mountain', 'gate'],
      [154, 'bore', 'crag'],
      [136, 'overhang', 'arch', 'hill'],
      [144, 'tunnel', 'overhang'],
    ],
  },
  {
    id: 'storm',
    sections: [
      [156, 'gust', 'gate', 'gust'],
      [136, 'rockfall', 'crag', 'arch'],
      [156, 'squall', 'bore'],
      [170, 'rockfall', 'arch', 'spire'],
      [180, 'squall', 'rockfall', 'arch'],
    ],
  },
];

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

export function recipeOf(section: number): Recipe {
  return regionOf(section).sections[placeInRegion(section)] as Recipe;
}
