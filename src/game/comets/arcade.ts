/** Arcade Comets: waves of comets, which pay the more the closer they are let come. */

import type { Advice } from '../cues.ts';
import { type ArcadeMode, type Rules, type Start, startArcade } from '../run.ts';
import { termsOf } from './bargains.ts';
import { bossShapes, stepBoss } from './boss.ts';
import { burnComets, cometShapes, landComets, moveComets } from './comets.ts';
import { advanceCourse } from './course.ts';
import { CENTRE, UFO } from './field.ts';
import { aimAt, turnLaser } from './laser.ts';
import { cueOfLesson, LESSON_LENGTH } from './lesson.ts';
import { ebbMultiplier, ringOf } from './score.ts';
import type { ArcadeCometsRun, Blow } from './state.ts';
import { WAVES } from './tuning.ts';

/** A blow by one of these has advice of its own. */
const TRICKY = ['ice', 'piece', 'curver', 'mace', 'shot', 'shard'] as const;

/** The most bearing from the laser to a comet's middle at which a blow counts as only just too late. */
const NEARLY = 250;

function adviceFor({ by, ahead }: Blow): Advice {
  const trick = TRICKY.find((kind) => kind === by);
  if (trick) return trick;
  if (ahead < 0) return 'behind';
  return ahead <= NEARLY ? 'nearly' : 'late';
}

const FINISHES: Record<ArcadeMode, number> = {
  arcade: WAVES.count,
  lesson: LESSON_LENGTH,
  trial: 1,
  course: 1,
};

function create(start: Start<ArcadeMode>): ArcadeCometsRun {
  const base = startArcade('comets', start);
  const bargains = base.course?.bargain ? [base.course.bargain] : [];
  return {
    ...base,
    earned: { 'near misses': 0, 'far kills': 0, doubles: 0, pods: 0, bosses: 0, shields: 0 },
    finish: FINISHES[start.mode],
    bearing: 0,
    heading: 1,
    aim: aimAt(0),
    lastAim: aimAt(0),
    part: 'wave',
    clock: 0,
    length: 0,
    grace: 0,
    ebb: 0,
    bargains,
    terms: termsOf(bargains),
    arrivals: [],
    comets: [],
    boss: null,
    blow: null,
    contact: null,
  };
}

export const ARCADE_COMETS: Rules<ArcadeCometsRun> = {
  create,

  step(run, buttons, events) {
    run.contact = null;
    run.grace = Math.max(0, run.grace - 1);
    ebbMultiplier(run, events);
    turnLaser(run, buttons, events);
    moveComets(run);
    burnComets(run, events);
    stepBoss(run, events);
    landComets(run, events);
    if (!run.over) advanceCourse(run, events);
  },

  shapes: (run) => [
    { kind: 'circle', role: 'zone', circle: ringOf(run) },
    { kind: 'beam', role: 'weapon', pivot: CENTRE, from: run.lastAim, to: run.aim },
    { kind: 'circle', role: 'player', circle: UFO },
    ...cometShapes(run),
    ...bossShapes(run),
    ...(run.contact ? [{ kind: 'contact', point: run.contact } as const] : []),
  ],

  cue: cueOfLesson,
  advice: ({ lives, blow }) => (lives === 0 && blow ? adviceFor(blow) : undefined),
};
