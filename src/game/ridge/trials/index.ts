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
  ['low-road', 'Low Road', 'Hug the hills', LOW_ROAD, [1, 2, 3, 4]],
  ['air-mail', 'Air Mail', 'A crate for every camp', AIR_MAIL, [1, 2, 3, 4]],
  ['gold-run', 'Gold Run', 'Tunnels pay triple', GOLD_RUN, [1, 2, 3, 4]],
  ['upside-down', 'Upside Down', 'Skim the roof', UPSIDE_DOWN, [1, 2, 3, 4]],
  ['needlepoint', 'Needlepoint', 'Shave every tip', NEEDLEPOINT, [1, 2, 3, 4]],
  ['old-mountain', 'Old Mountain', 'The Classic at full height', OLD_MOUNTAIN, [1, 2, 3, 4]],
  ['dry-tank', 'Dry Tank', 'From can to can', DRY_TANK, [1, 2, 3, 4]],
  ['stepping-stones', 'Stepping Stones', 'Over, under and between', STEPPING_STONES, [1, 2, 3, 4]],
  ['crosswind', 'Crosswind', 'Lean against the gusts', CROSSWIND, [1, 2, 3, 4]],
  ['rockfall', 'Rockfall', 'Hop them or outrun them', ROCKFALL, [1, 2, 3, 4]],
  ['keyholes', 'Keyholes', 'One slot in each wall', KEYHOLES, [1, 2, 3, 4]],
  ['the-snake', 'The Snake', 'One cave, ever tighter', THE_SNAKE, [1, 2, 3, 4]],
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
