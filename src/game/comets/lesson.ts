/** The lesson: one comet at a time, each sent again until the player has done what it asks. Nothing in it hurts. */

import { Button } from '../buttons.ts';
import { type Cue, type CueId, MISSES_BEFORE_HELP } from '../cues.ts';
import type { CometKind, GameEvent } from '../events.ts';
import { divide, wrap } from '../integers.ts';
import { announce } from './comets.ts';
import { HALF_TURN, UFO } from './field.ts';
import type { ArcadeCometsRun, Comet } from './state.ts';
import { COMET, FINE, KINDS, SCORE } from './tuning.ts';

interface Task {
  /** What it asks, and what it says instead to a player who is stuck. */
  readonly cue: CueId;
  readonly help?: CueId;
  /** Its comet: the bearing ahead of the laser, the range, the speed, and the steps that it waits. */
  readonly comet: readonly [kind: CometKind, ahead: number, range: number, speed: number, wait: number];
  /** The event that shows it done. */
  readonly goal: GameEvent['type'];
  /** The laser must keep off the comet until it is this many pixels from the shield. */
  readonly spareUntil?: number;
  /** Holds its comet in place, each step. */
  hold?(comet: Comet, run: ArcadeCometsRun, events: readonly GameEvent[]): void;
}

/** Steps from one task to the next, in which to see what it paid. */
const PAUSE = 50;

/** The range at which the comet for the ring stops, and waits to be burnt. */
const IN_THE_RING = 42;

const TASKS: readonly Task[] = [
  {
    cue: 'reverse',
    help: 'reverseHelp',
    comet: ['plain', -300, 62, 0, 0],
    goal: 'kill',
    hold(comet, run, events) {
      // It keeps just behind the beam until the beam turns back.
      if (run.clock === 0) comet.curl = run.heading * run.terms.laser;
      if (events.some(({ type }) => type === 'reverse')) comet.curl = 0;
    },
  },
  { cue: 'far', comet: ['plain', 900, 92, 0, 30], goal: 'kill' },
  {
    cue: 'ring',
    help: 'ringHelp',
    comet: ['plain', 1100, 104, 130, 30],
    goal: 'near-miss',
    spareUntil: SCORE.gaps.near,
    hold(comet) {
      if (comet.range <= IN_THE_RING * FINE) comet.speed = 0;
    },
  },
  { cue: 'ice', comet: ['ice', 800, 50, 0, 30], goal: 'kill' },
  {
    cue: 'pod',
    help: 'podHelp',
    comet: ['pod', 1300, 104, COMET.podSpeed, 30],
    goal: 'pod-docked',
    spareUntil: 0,
  },
];

export const LESSON_LENGTH = TASKS.length;

function send(run: ArcadeCometsRun, task: Task, events: GameEvent[]): void {
  const [kind, ahead, range, speed, wait] = task.comet;
  announce(
    run,
    { kind, bearing: run.bearing + run.heading * ahead, range: range * FINE, speed, curl: 0, wait },
    events,
  );
  [run.part, run.clock] = ['wave', 0];
}

/** Call after the step's comets have moved and burnt. Returns whether the last task is behind the player. */
export function advanceLesson(run: ArcadeCometsRun, events: GameEvent[]): boolean {
  run.clock += 1;
  if (run.part === 'rest') {
    if (run.clock < PAUSE) return false;
    if (run.section === TASKS.length - 1) return true;
    run.section += 1;
    run.misses = 0;
  }
  const task = TASKS[run.section];
  if (!task) return true;
  if (events.some(({ type }) => type === task.goal)) {
    events.push({ type: 'task-done' });
    [run.part, run.clock] = ['rest', 0];
  } else if (run.comets.length === 0) send(run, task, events);
  else if (run.comets.every(({ passes }) => passes === 0)) run.misses += 1;
  for (const comet of run.comets) task.hold?.(comet, run, events);
  return false;
}

/** In steps: how long before a wrong touch Fire lights, and the least that turning back must save. */
const LIGHT = { warning: 50, saving: 40 } as const;

/** Steps after which a laser that is left alone has long since met the comet. */
const STUCK = 360;

/** Bearing in a radian. A small disc spans its radius over its range of one, to each side. */
const RADIAN = 573;

/** Whether reversing now keeps the laser off a comet that it must spare, or brings it sooner to one that it may burn. */
function reversingHelps(run: ArcadeCometsRun, comet: Comet, { spareUntil }: Task): boolean {
  if (comet.passes === 0 || comet.pass === 'on') return false;
  const { radius } = KINDS[comet.kind];
  const goal = spareUntil === undefined ? comet.range : (UFO.radius + radius + spareUntil) * FINE;
  const toSpare = comet.range > goal ? comet.wait + divide(comet.range - goal, comet.speed) : 0;
  const edge = divide(RADIAN * radius * FINE, goal);
  const [onward, back] = [run.heading, -run.heading].map((heading) =>
    divide(wrap(heading * (comet.bearing - run.bearing), HALF_TURN) - edge, run.terms.laser),
  ) as [number, number];
  // A laser that is a step away touches it whichever way it turns.
  if (toSpare > 0 && onward <= toSpare) return onward > 1 && onward <= LIGHT.warning && back > onward;
  return comet.kind !== 'pod' && (toSpare === 0 || back > toSpare) && back + LIGHT.saving <= onward;
}

export function cueOfLesson(run: ArcadeCometsRun): Cue | undefined {
  const task = run.mode === 'lesson' && !run.over ? TASKS[run.section] : undefined;
  if (!task) return undefined;
  const [comet] = run.comets;
  const stuck = run.part === 'wave' && run.clock > STUCK;
  // Only pressing keeps the laser from a comet that stands still.
  if (stuck && comet?.curl === 0) return { id: 'handsOff', buttons: 0 };
  const id = stuck || run.misses >= MISSES_BEFORE_HELP ? (task.help ?? task.cue) : task.cue;
  return { id, buttons: comet && reversingHelps(run, comet, task) ? Button.Fire : 0 };
}
