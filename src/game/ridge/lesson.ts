/**
 * Ridge's lesson: four sections, each with one thing to do. A section is flown again until that is done,
 * and nothing runs out. Each begins and ends on level ground, so going back to its flag hardly shows.
 */

import { Button } from '../buttons.ts';
import type { GameEvent } from '../events.ts';
import { divide } from '../integers.ts';
import type { Cue } from '../run.ts';
import { sectionAt, sectionOf } from './course.ts';
import { campsNear, crateFrom } from './crates.ts';
import { fall, pixelOf } from './flight.ts';
import { cansNear } from './fuel.ts';
import type { Drawing } from './picture.ts';
import type { ArcadeRidgeRun } from './state.ts';
import { CRATES, FINE, FUEL, RANGE } from './tuning.ts';

// biome-ignore format: a picture
export const LESSON: Drawing = { region: 0, picture: `

>    +
      +
       +

        +
         +
          +                                                        ...
                                                                .######.                                  o                                                  |
           +                                                 .###########.                        o               o                                          |
            + + + + + + + + + + + +                      ..################.                                                                                 |
                                                      ..#####################.                                                              A A A A
##############################################################################################################################################################
##############################################################################################################################################################
##############################################################################################################################################################
` };

/** The row of the plane's centre that is well inside the skim zone over the level ground. */
const SKIM_ROW = 189;
/** Points of skimming that show the player has found the zone. */
const SKIMMED = 20;
/** The tank while a can is being looked for. It never gets lower. */
const THIRSTY = FUEL.tank / 3;

interface Task {
  isDone(run: ArcadeRidgeRun): boolean;
  ask(run: ArcadeRidgeRun): Cue;
  /** What is said once it is done. */
  readonly moral: string;
}

/** Steps by which a lit button goes dark early, as a new player lets go late. */
const REACTION = 20;

/** The button that takes the plane toward a row, until it will soon be there. */
function toward({ plane, flight }: ArcadeRidgeRun, row: number): number {
  const soon = plane.y + divide(flight.descent * REACTION, FINE);
  if (Math.abs(soon - row) <= 3) return 0;
  if (soon < row) return flight.descent < 0 ? 0 : Button.Down;
  return flight.descent > 0 ? 0 : Button.Up;
}

/** Whether a crate dropped now would come down on a camp. They stand in a row, so a late one lands too. */
function isTimeToDrop(run: ArcadeRidgeRun): boolean {
  const crate = crateFrom(run);
  while (pixelOf(crate).y < sectionOf(run.course, run.section).shelf - CRATES.campHeight) fall(crate);
  return campsNear(run, pixelOf(crate).x, CRATES.campWidth / 2 + 1).length > 0;
}

const TASKS: readonly Task[] = [
  {
    isDone: (run) => run.earned.skimming >= SKIMMED,
    ask: (run) => ({
      words: run.gap === null ? 'Follow the trail down' : 'Stay this low',
      buttons: toward(run, SKIM_ROW) & Button.Down,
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
      isTimeToDrop(run)
        ? { words: '● Drop a crate now', buttons: Button.Fire }
        : { words: 'Drop a crate on camp', buttons: 0 },
    moral: 'Well flown',
  },
];

export function lessonCue(run: ArcadeRidgeRun): Cue | undefined {
  const task = TASKS[run.section];
  if (run.mode !== 'lesson' || run.over || !task) return undefined;
  if (run.contact) return { words: 'Too steep! Come in flatter', buttons: 0 };
  if (task.isDone(run)) return { words: task.moral, buttons: 0 };
  const grinding = run.scraping > 0 && (run.held & Button.Down) !== 0;
  return grinding ? { words: 'Too low: lift a little', buttons: Button.Up } : task.ask(run);
}

export function isTaskDone(run: ArcadeRidgeRun): boolean {
  return TASKS[run.section]?.isDone(run) ?? true;
}

/** Keeps the plane supplied, and takes it back a section if it is about to leave one whose task is not done. */
export function teach(run: ArcadeRidgeRun, wasDone: boolean, events: GameEvent[]): void {
  const done = isTaskDone(run);
  if (done && !wasDone) events.push({ type: 'task-done' });
  run.crates = CRATES.most;
  run.fuel = run.section === 2 && !done ? THIRSTY : Math.max(run.fuel, THIRSTY);
  if (done || (sectionAt(run.plane.x) === run.section && run.plane.x < run.course.finish)) return;
  run.flight.fineX = run.section * RANGE.section * FINE;
  const plane = pixelOf(run.flight);
  Object.assign(run, { plane, planeFrom: plane, pass: null, nextMiss: plane.x, dropped: [] });
}
