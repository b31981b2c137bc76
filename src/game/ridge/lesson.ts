/**
 * Ridge's lesson: four sections, each with one thing to do. A section is flown again until that is done,
 * and nothing runs out. Each begins with a screen of bare level ground, so going back to its flag hardly shows.
 */

import type { Point } from '../../collision/index.ts';
import { Button } from '../buttons.ts';
import type { Cue } from '../run.ts';
import { sectionAt } from './course.ts';
import { campsNear, crateFrom } from './crates.ts';
import { fall, pixelOf } from './flight.ts';
import { cansNear } from './fuel.ts';
import type { Drawing } from './picture.ts';
import type { ArcadeRidgeRun } from './state.ts';
import { CRATES, FINE, FUEL, RANGE } from './tuning.ts';

// biome-ignore format: a picture
export const LESSON: Drawing = { region: 0, picture: `

>           +
             +
              +
               +                                                   ...
                +                                               .######.                                  o                                                  |
                 +                                           .###########.                        o               o                                          |
                  + + + + + + + + +                      ..################.                                                                                 |
                                                      ..#####################.                                                            A      A      A
##############################################################################################################################################################
##############################################################################################################################################################
##############################################################################################################################################################
` };

/** The row of the plane's centre that is well inside the skim zone over the level ground. */
const SKIM_ROW = 187;
/** Points of skimming that show the player has found the zone. */
const SKIMMED = 12;
/** The tank while a can is being looked for. It never gets lower. */
const THIRSTY = FUEL.tank / 3;

interface Task {
  isDone(run: ArcadeRidgeRun): boolean;
  ask(run: ArcadeRidgeRun): Cue;
  /** What is said once it is done. */
  readonly moral: string;
}

/** The button that takes the plane toward a row, until it is nearly there. */
function toward({ plane }: ArcadeRidgeRun, row: number): number {
  if (Math.abs(plane.y - row) <= 8) return 0;
  return plane.y < row ? Button.Down : Button.Up;
}

/** Pixels that the plane flies while a player answers a lit button. */
const REACTION = 22;

/** Whether a crate dropped a moment from now would come down on `camp`. */
function isTimeToDrop(run: ArcadeRidgeRun, camp: Point): boolean {
  const crate = crateFrom(run);
  while (pixelOf(crate).y < camp.y - CRATES.campHeight) fall(crate);
  const short = camp.x - pixelOf(crate).x;
  return short <= REACTION + CRATES.campWidth / 2 && short >= 0;
}

const TASKS: readonly Task[] = [
  {
    isDone: (run) => run.earned.skimming >= SKIMMED,
    ask: (run) => ({
      words: run.closeness > 0 ? 'Stay this low' : 'Follow the trail down',
      buttons: run.closeness > 0 ? 0 : Button.Down,
    }),
    moral: 'Closer pays more',
  },
  {
    isDone: (run) => run.scrapes > 0,
    ask: (run) => ({ words: 'Stay low: brush the hill', buttons: toward(run, SKIM_ROW) & Button.Down }),
    moral: 'Shallow scrapes only cost fuel',
  },
  {
    isDone: (run) => run.taken.length > 0,
    ask: (run) => ({
      words: 'Fly through a can',
      buttons: toward(run, cansNear(run, run.plane.x + 120, 120)[0]?.y ?? 180),
    }),
    moral: 'Cans and skimming give fuel',
  },
  {
    isDone: (run) => run.earned.camps > 0,
    ask: (run) =>
      campsNear(run, run.plane.x + 90, 90).some((camp) => isTimeToDrop(run, camp))
        ? { words: '● Drop a crate now', buttons: Button.Fire }
        : { words: 'Drop a crate on camp', buttons: 0 },
    moral: 'Well flown',
  },
];

export function lessonCue(run: ArcadeRidgeRun): Cue | undefined {
  const task = TASKS[run.section];
  if (run.mode !== 'lesson' || run.over || !task) return undefined;
  if (run.contact) return { words: 'Too steep! Come in flatter', buttons: 0 };
  return task.isDone(run) ? { words: task.moral, buttons: 0 } : task.ask(run);
}

/** Keeps the plane supplied, and takes it back a section if it is about to leave one whose task is not done. */
export function teach(run: ArcadeRidgeRun): void {
  const done = TASKS[run.section]?.isDone(run) ?? true;
  run.crates = CRATES.most;
  run.fuel = run.section === 2 && !done ? THIRSTY : Math.max(run.fuel, THIRSTY);
  if (done || (sectionAt(run.plane.x) === run.section && run.plane.x < run.course.finish)) return;
  run.flight.fineX = run.section * RANGE.section * FINE;
  const plane = pixelOf(run.flight);
  Object.assign(run, { plane, planeFrom: plane, pass: null, nextMiss: plane.x, dropped: [] });
}
