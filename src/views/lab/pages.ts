/** The Lab's pages, in order. */

import type { Page } from './figure.ts';
import { circlesFigure } from './figures/circles.ts';
import { hullFigure } from './figures/hull.ts';
import { lineFigure } from './figures/line.ts';
import { rayFigure } from './figures/ray.ts';
import { tunnelFigure } from './figures/tunnel.ts';
import { CIRCLES } from './lessons/circles.ts';
import { POINTS_AND_HULL } from './lessons/hull.ts';
import { LINE } from './lessons/line.ts';
import { RAY } from './lessons/ray.ts';
import { TUNNEL } from './lessons/tunnel.ts';

export const PAGES: readonly [Page, ...Page[]] = [
  { lesson: CIRCLES, createFigure: circlesFigure },
  { lesson: LINE, createFigure: lineFigure },
  { lesson: RAY, createFigure: rayFigure },
  { lesson: POINTS_AND_HULL, createFigure: hullFigure },
  { lesson: TUNNEL, createFigure: tunnelFigure },
];
