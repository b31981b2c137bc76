/** Ridge's twelve trials, from gentle to fierce. A released trial never changes, as replays name it by its id. */

import type { RidgeCourse } from '../../course.ts';
import type { Trial, TrialId } from '../../trials.ts';
import { BOT_RUNS } from '../bot-runs.ts';
import { type Drawing, drawnCourse } from '../drawing.ts';
import { CROSSWIND, KEYHOLES, ROCKFALL, THE_SNAKE } from './fierce.ts';
import { AIR_MAIL, GOLD_RUN, LOW_ROAD, UPSIDE_DOWN } from './gentle.ts';
import { DRY_TANK, NEEDLEPOINT, STEPPING_STONES } from './middling.ts';
import { OLD_MOUNTAIN } from './old-mountain.ts';

type Pars = readonly [bronze: number, silver: number, gold: number, ace: number];
type Row = readonly [id: TrialId, source: Drawing | RidgeCourse, pars: Pars];

// biome-ignore format: a table
const ROWS: readonly Row[] = [
  ['low-road', LOW_ROAD, [500, 1500, 4000, 25_000]],
  ['air-mail', AIR_MAIL, [1200, 2500, 4500, 25_000]],
  ['gold-run', GOLD_RUN, [800, 2500, 5000, 30_000]],
  ['upside-down', UPSIDE_DOWN, [600, 2500, 6000, 15_000]],
  ['needlepoint', NEEDLEPOINT, [300, 1200, 4000, 9000]],
  ['old-mountain', OLD_MOUNTAIN, [250, 800, 2000, 4000]],
  ['dry-tank', DRY_TANK, [1000, 5000, 12_000, 30_000]],
  ['stepping-stones', STEPPING_STONES, [700, 3000, 10_000, 20_000]],
  ['crosswind', CROSSWIND, [1300, 3000, 5500, 22_000]],
  ['rockfall', ROCKFALL, [600, 2000, 7000, 12_000]],
  ['keyholes', KEYHOLES, [400, 2000, 7000, 16_000]],
  ['the-snake', THE_SNAKE, [2000, 7000, 18_000, 45_000]],
];

export const RIDGE_TRIALS: readonly Trial[] = ROWS.map(([id, source, [bronze, silver, gold, ace]]) => ({
  id,
  stage: 'ridge',
  course: 'grid' in source ? drawnCourse(id, source) : source,
  pars: { bronze, silver, gold, ace },
  bots: BOT_RUNS[id] ?? [],
  ace: BOT_RUNS[id]?.at(-1) ?? '',
}));
