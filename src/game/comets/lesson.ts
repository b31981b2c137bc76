/** The lesson: one comet at a time, each sent again until the player has done what it asks. Nothing in it hurts. */

import { Button } from '../buttons.ts';
import type { CometKind, GameEvent } from '../events.ts';
import type { Cue } from '../run.ts';
import { announce } from './comets.ts';
import type { ArcadeCometsRun, Comet } from './state.ts';
import { COMET, FINE } from './tuning.ts';

interface Task extends Cue {
  /** Its comet: the bearing ahead of the laser, the range, the speed, and the steps that it waits. */
  readonly comet: readonly [kind: CometKind, ahead: number, range: number, speed: number, wait: number];
  /** The event that shows it done. */
  readonly goal: GameEvent['type'];
  /** Holds its comet in place, each step. */
  hold?(comet: Comet, run: ArcadeCometsRun, events: readonly GameEvent[]): void;
}

/** Steps from one task to the next, in which to see what it paid. */
const PAUSE = 50;

/** The range at which the comet for the ring stops, and waits to be burnt. */
const IN_THE_RING = 42;

const TASKS: readonly Task[] = [
  {
    words: '● reverses the laser',
    buttons: Button.Fire,
    comet: ['plain', -300, 62, 0, 0],
    goal: 'kill',
    hold(comet, run, events) {
      // It keeps just behind the beam until the beam turns back.
      if (run.clock === 0) comet.curl = run.heading * run.terms.laser;
      if (events.some(({ type }) => type === 'reverse')) comet.curl = 0;
    },
  },
  { words: 'Far out pays little', buttons: 0, comet: ['plain', 900, 92, 0, 30], goal: 'kill' },
  {
    words: 'Wait for the ring',
    buttons: Button.Fire,
    comet: ['plain', 1100, 104, 130, 30],
    goal: 'near-miss',
    hold(comet) {
      if (comet.range <= IN_THE_RING * FINE) comet.speed = 0;
    },
  },
  { words: 'Ice takes two passes', buttons: Button.Fire, comet: ['ice', 800, 50, 0, 30], goal: 'kill' },
  {
    words: 'Keep off the pod',
    buttons: Button.Fire,
    comet: ['pod', 1300, 104, COMET.podSpeed, 30],
    goal: 'pod-docked',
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
  }
  const task = TASKS[run.section];
  if (!task) return true;
  if (events.some(({ type }) => type === task.goal)) {
    events.push({ type: 'task-done' });
    [run.part, run.clock] = ['rest', 0];
  } else if (run.comets.length === 0) send(run, task, events);
  for (const comet of run.comets) task.hold?.(comet, run, events);
  return false;
}

export function cueOfLesson({ mode, over, section, part }: ArcadeCometsRun): Cue | undefined {
  const task = mode === 'lesson' && !over ? TASKS[section] : undefined;
  return task && { words: task.words, buttons: part === 'wave' ? task.buttons : 0 };
}
