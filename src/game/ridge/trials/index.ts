/** Ridge's twelve trials, from the easiest to finish. A released trial never changes, as replays name it by its id. */

import type { RidgeCourse } from '../../course.ts';
import type { Trial, TrialId } from '../../trials.ts';
import { BOT_RUNS } from '../bot-runs.ts';
import { type Drawing, drawnCourse } from '../drawing.ts';
import { CROSSWIND, DRY_TANK, KEYHOLES, THE_SNAKE } from './fierce.ts';
import { AIR_MAIL, LOW_ROAD, ROCKFALL } from './gentle.ts';
import { GOLD_RUN, NEEDLEPOINT, STEPPING_STONES, UPSIDE_DOWN } from './middling.ts';
import { OLD_MOUNTAIN } from './old-mountain.ts';

type Pars = readonly [bronze: number, silver: number, gold: number, ace: number];
type Row = readonly [id: TrialId, source: Drawing | RidgeCourse, pars: Pars];

// biome-ignore format: a table
const ROWS: readonly Row[] = [
  ['rockfall', ROCKFALL, [600, 2000, 7000, 12_000]],
  ['air-mail', AIR_MAIL, [1200, 2500, 4500, 25_000]],
  ['old-mountain', OLD_MOUNTAIN, [250, 800, 2000, 4000]],
  ['low-road', LOW_ROAD, [500, 1500, 4000, 25_000]],
  ['stepping-stones', STEPPING_STONES, [700, 3000, 10_000, 20_000]],
  ['gold-run', GOLD_RUN, [800, 2500, 5000, 30_000]],
  ['upside-down', UPSIDE_DOWN, [600, 2500, 6000, 15_000]],
  ['needlepoint', NEEDLEPOINT, [300, 1200, 4000, 9000]],
  ['keyholes', KEYHOLES, [400, 2000, 7000, 16_000]],
  ['crosswind', CROSSWIND, [1300, 3000, 5500, 22_000]],
  ['the-snake', THE_SNAKE, [2000, 7000, 18_000, 45_000]],
  ['dry-tank', DRY_TANK, [1000, 5000, 12_000, 30_000]],
];

export const RIDGE_TRIALS: readonly Trial[] = ROWS.map(([id, source, [bronze, silver, gold, ace]]) => ({
  id,
  stage: 'ridge',
  course: 'grid' in source ? drawnCourse(id, source) : source,
  pars: { bronze, silver, gold, ace },
  bots: BOT_RUNS[id] ?? [],
  ace: BOT_RUNS[id]?.at(-1) ?? '',
}));
