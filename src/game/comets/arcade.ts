/** Arcade Comets: waves of comets, which pay the more the closer they are let come. */

import { type ArcadeMode, type Rules, type Start, startArcade } from '../run.ts';
import { termsOf } from './bargains.ts';
import { bossShapes, stepBoss } from './boss.ts';
import { burnComets, cometShapes, landComets, moveComets } from './comets.ts';
import { advanceCourse, courseOf } from './course.ts';
import { CENTRE, UFO } from './field.ts';
import { aimAt, turnLaser } from './laser.ts';
import { cueOfLesson } from './lesson.ts';
import { ebbMultiplier, ringOf } from './score.ts';
import type { ArcadeCometsRun, Blow, Course } from './state.ts';

/** For a blow by something with a trick of its own. */
const ADVICE: Partial<Record<Blow['by'], string>> = {
  ice: 'Ice takes two passes',
  piece: 'Burn splitters inside the ring',
  curver: 'Curvers bend: aim where they go',
  mace: 'Saw to and fro across the Mace',
  shot: 'Shots first, then the boss',
  shard: 'Shards first, then the boss',
};

/** The most bearing from the laser to a comet's middle at which a blow counts as only just too late. */
const NEARLY = 250;

function adviceFor({ by, ahead }: Blow): string {
  if (ahead < 0) return ADVICE[by] ?? 'It was behind the laser: reverse';
  return ADVICE[by] ?? (ahead <= NEARLY ? 'A hair late: turn in sooner' : 'Turn to the next comet sooner');
}

export function startOn(course: Course, start: Start<ArcadeMode>): ArcadeCometsRun {
  const bargains = course.kind === 'written' && course.bargain ? [course.bargain] : [];
  return {
    ...startArcade('comets', start),
    earned: { 'near misses': 0, 'far kills': 0, doubles: 0, pods: 0, bosses: 0, shields: 0 },
    course,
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
  create: (start) => startOn(courseOf(start), start),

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
