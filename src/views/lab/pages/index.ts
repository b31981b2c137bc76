/** The Lab's pages, in order. */

import type { Page } from '../page.ts';
import { CIRCLES } from './circles.ts';
import { GAP } from './gap.ts';
import { POINTS_AND_HULL } from './hull.ts';
import { LINE } from './line.ts';
import { RAY } from './ray.ts';
import { SLIDE } from './slide.ts';
import { TUNNEL } from './tunnel.ts';

export const PAGES: readonly [Page, ...Page[]] = [CIRCLES, LINE, RAY, POINTS_AND_HULL, TUNNEL, GAP, SLIDE];
