/**
 * Ridge's lesson: four sections, each with one thing to do. A section is flown again until that is done,
 * and nothing runs out. Each begins and ends on level ground, so going back to its flag hardly shows.
 */

import { Button } from '../buttons.ts';
import { type Cue, type CueId, MISSES_BEFORE_HELP } from '../cues.ts';
import type { GameEvent } from '../events.ts';
import { divide } from '../integers.ts';
import { campsNear, crateFrom } from './crates.ts';
import { drawnCourse, marksIn } from './drawing.ts';
import { type Falling, fall, pixelOf } from './flight.ts';
import { cansNear } from './fuel.ts';
import type { ArcadeRidgeRun } from './state.ts';
import { sectionAt, sectionOf } from './terrain.ts';
import { CRATES, FINE, FUEL, RANGE } from './tuning.ts';

/** `drawing.ts` has the key, but for `+`, which marks a way to fly. */
const GRID = `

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
`;

export const LESSON = drawnCourse('lesson', { region: 0, grid: GRID.replaceAll('+', ' ') });
export const LESSON_TRAIL = marksIn(GRID, '+');

/** The row of the plane's centre that is well inside the skim zone over the level ground. */
const SKIM_ROW = 189;
/** Points of skimming that show the player has found the zone. */
const SKIMMED = 20;
/** The tank while a can is being looked for. It never gets lower. */
const THIRSTY = FUEL.tank / 3;

interface Task {
  isDone(run: ArcadeRidgeRun): boolean;
  ask(run: ArcadeRidgeRun): Cue;
  /** What is said instead after a few misses, and once it is done. */
  readonly help: CueId;
  readonly moral: CueId;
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

/** Whether a crate will come down on a camp. They stand in a row, so one that is dropped late lands too. */
function isOnTarget(run: ArcadeRidgeRun, falling: Falling): boolean {
  const crate = { ...falling };
  while (pixelOf(crate).y < sectionOf(run, run.section).shelf - CRATES.campHeight) fall(crate);
  return campsNear(run, pixelOf(crate).x, CRATES.campWidth / 2 + 1).length > 0;
}

function isTimeToDrop(run: ArcadeRidgeRun): boolean {
  return isOnTarget(run, crateFrom(run)) && !run.dropped.some((crate) => isOnTarget(run, crate));
}

const TASKS: readonly Task[] = [
  {
    isDone: (run) => run.earned.skimming >= SKIMMED,
    ask: (run) => ({
      id: run.gap === null ? 'trail' : 'stayLow',
      buttons: toward(run, SKIM_ROW) & Button.Down,
    }),
    help: 'skimHelp',
    moral: 'skimDone',
  },
  {
    isDone: (run) => run.scrapes > 0,
    ask: (run) => ({ id: 'brush', buttons: toward(run, SKIM_ROW) & Button.Down }),
    help: 'brushHelp',
    moral: 'brushDone',
  },
  {
    isDone: (run) => run.taken.length > 0,
    ask: (run) => ({
      id: 'can',
      buttons: toward(run, cansNear(run, run.plane.x + 120, 120)[0]?.y ?? 180),
    }),
    help: 'canHelp',
    moral: 'canDone',
  },
  {
    isDone: (run) => run.earned.camps > 0,
    ask: (run) => (isTimeToDrop(run) ? { id: 'campNow', buttons: Button.Fire } : { id: 'camp', buttons: 0 }),
    help: 'campHelp',
    moral: 'campDone',
  },
];

export function lessonCue(run: ArcadeRidgeRun): Cue | undefined {
  const task = TASKS[run.section];
  if (run.mode !== 'lesson' || run.over || !task) return undefined;
  if (run.contact) return { id: 'tooSteep', buttons: 0 };
  if (task.isDone(run)) return { id: task.moral, buttons: 0 };
  if (run.scraping > 0 && run.held & Button.Down) return { id: 'tooLow', buttons: Button.Up };
  const cue = task.ask(run);
  const isNearlyThere = cue.id === 'stayLow' || cue.id === 'campNow';
  return run.misses >= MISSES_BEFORE_HELP && !isNearlyThere ? { ...cue, id: task.help } : cue;
}

export function isTaskDone(run: ArcadeRidgeRun): boolean {
  return TASKS[run.section]?.isDone(run) ?? true;
}

/** Keeps the plane supplied, and takes it back a section if it is about to leave one whose task is not done. */
export function teach(run: ArcadeRidgeRun, wasDone: boolean, events: GameEvent[]): void {
  const done = isTaskDone(run);
  if (done && !wasDone) events.push({ type: 'task-done' });
  if (done) run.misses = 0;
  run.crates = CRATES.most;
  run.fuel = run.section === 2 && !done ? THIRSTY : Math.max(run.fuel, THIRSTY);
  if (done || (sectionAt(run.plane.x) === run.section && run.plane.x < run.finish)) return;
  run.misses += 1;
  run.flight.fineX = run.section * RANGE.section * FINE;
  const plane = pixelOf(run.flight);
  Object.assign(run, { plane, planeFrom: plane, pass: null, nextMiss: plane.x, dropped: [] });
}
