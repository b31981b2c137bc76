/** Ridge's twelve trials, from gentle to fierce. A released trial never changes, as replays name it by its id. */

import type { Trial } from '../../trials.ts';
import { ACES } from '../aces.ts';
import { type Drawing, drawnCourse } from '../picture.ts';
import type { WrittenCourse } from '../plan.ts';
import { CROSSWIND, KEYHOLES, ROCKFALL, THE_SNAKE } from './fierce.ts';
import { AIR_MAIL, GOLD_RUN, LOW_ROAD, UPSIDE_DOWN } from './gentle.ts';
import { DRY_TANK, NEEDLEPOINT, STEPPING_STONES } from './middling.ts';
import { OLD_MOUNTAIN } from './old-mountain.ts';

type Pars = readonly [bronze: number, silver: number, gold: number, ace: number];
type Row = readonly [id: string, name: string, idea: string, course: Drawing | WrittenCourse, pars: Pars];

// biome-ignore format: a table
const ROWS: readonly Row[] = [
  ['low-road', 'Low Road', 'Hug the hills', LOW_ROAD, [500, 1500, 4000, 25_000]],
  ['air-mail', 'Air Mail', 'A crate for every camp', AIR_MAIL, [1200, 2500, 4500, 25_000]],
  ['gold-run', 'Gold Run', 'Tunnels pay triple', GOLD_RUN, [800, 2500, 5000, 30_000]],
  ['upside-down', 'Upside Down', 'Skim the roof', UPSIDE_DOWN, [600, 2500, 6000, 15_000]],
  ['needlepoint', 'Needlepoint', 'Shave every tip', NEEDLEPOINT, [300, 1200, 4000, 9000]],
  ['old-mountain', 'Old Mountain', 'The Classic at full height', OLD_MOUNTAIN, [250, 800, 2000, 4000]],
  ['dry-tank', 'Dry Tank', 'From can to can', DRY_TANK, [1000, 5000, 12_000, 30_000]],
  ['stepping-stones', 'Stepping Stones', 'Over, under and between', STEPPING_STONES, [700, 3000, 10_000, 20_000]],
  ['crosswind', 'Crosswind', 'Lean against the gusts', CROSSWIND, [1300, 3000, 5500, 22_000]],
  ['rockfall', 'Rockfall', 'Hop them or outrun them', ROCKFALL, [600, 2000, 7000, 12_000]],
  ['keyholes', 'Keyholes', 'One slot in each wall', KEYHOLES, [400, 2000, 7000, 16_000]],
  ['the-snake', 'The Snake', 'One cave, ever tighter', THE_SNAKE, [2000, 7000, 18_000, 45_000]],
];

export const RIDGE_TRIALS: readonly Trial[] = ROWS.map(([id, name, idea, , [bronze, silver, gold, ace]]) => ({
  id,
  stage: 'ridge',
  name,
  idea,
  pars: { bronze, silver, gold, ace },
  ace: ACES[id] ?? '',
}));

/** Throws a `RangeError` if no trial of Ridge has this id. */
export function trialCourse(id: string | undefined): WrittenCourse {
  const row = ROWS.find(([each]) => each === id);
  if (!row) throw new RangeError(`Ridge has no trial "${id}"`);
  const [name, , , course] = row;
  return 'picture' in course ? drawnCourse(name, course) : course;
}
