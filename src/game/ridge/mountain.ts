/** The Classic world and its one mountain. */

import { point, polygon } from '../../collision/index.ts';

export const WORLD = { width: 500, height: 300 } as const;

// biome-ignore format: a table of x and y
const CORNERS = [
  [0, 300], [0, 260], [25, 240], [80, 165], [85, 160], [90, 165], [150, 250],
  [175, 282], [200, 282], [225, 250], [265, 125], [290, 120], [305, 125], [340, 250],
  [360, 250], [415, 170], [425, 178], [435, 170], [500, 280], [500, 300], [0, 300],
] as const;

export const MOUNTAIN = polygon(CORNERS.map(([x, y]) => point(x, y)));
