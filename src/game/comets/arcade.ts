/** Arcade Comets: waves of comets, which pay the more the closer they are let come. */

import type { GameEvent } from '../events.ts';
import { type Rules, startArcade } from '../run.ts';
import { bossShapes, createBoss, stepBoss } from './bosses/index.ts';
import { announce, burnComets, cometShapes, landComets, moveComets } from './comets.ts';
import { CENTRE, RING, UFO } from './field.ts';
import { aimAt, turnLaser } from './laser.ts';
import { pay } from './score.ts';
import type { ArcadeCometsRun } from './state.ts';
import { SCORE, WAVES } from './tuning.ts';
import { debutDelay, debutOf, isBossWave, writeWave } from './waves.ts';

function beginWave(run: ArcadeCometsRun, events: GameEvent[]): void {
  const { course, section } = run;
  events.push({ type: 'section', section });
  if ('waves' in course) {
    run.arrivals = [...(course.waves[section] ?? [])];
    return;
  }
  const { seed } = course;
  run.arrivals = writeWave(seed, section);
  const newcomer = debutOf(section) && run.arrivals.shift();
  if (newcomer) {
    run.clock = newcomer.at;
    announce(run, newcomer, events, debutDelay(run, newcomer));
  }
  if (!isBossWave(section)) return;
  run.boss = createBoss(seed, section);
  events.push({ type: 'boss-arrives' });
}

function sendComets(run: ArcadeCometsRun, events: GameEvent[]): void {
  const [next] = run.arrivals;
  if (!next) return;
  run.clock = run.comets.length === 0 ? next.at : run.clock + 1;
  for (const arrival of run.arrivals) if (arrival.at <= run.clock) announce(run, arrival, events);
  run.arrivals = run.arrivals.filter(({ at }) => at > run.clock);
}

function endWave(run: ArcadeCometsRun, events: GameEvent[]): void {
  run.rest = isBossWave(run.section) ? WAVES.bossRest : WAVES.rest;
  if (run.section !== run.course.finish - 1) return;
  run.rest = WAVES.endingRest;
  run.cleared = true;
  run.over = 'waves' in run.course;
  pay(run, 'shields', run.lives * SCORE.shield);
  events.push({ type: 'ending' });
}

function advanceWave(run: ArcadeCometsRun, events: GameEvent[]): void {
  if (run.steps === 1) beginWave(run, events);
  else if (run.rest > 0) {
    run.rest -= 1;
    if (run.rest > 0) return;
    run.section += 1;
    beginWave(run, events);
  } else if (run.arrivals.length + run.comets.length === 0 && !run.boss) endWave(run, events);
  sendComets(run, events);
}

export const ARCADE_COMETS: Rules<ArcadeCometsRun> = {
  create: (start) => ({
    ...startArcade('comets', start),
    course: { seed: start.seed, finish: WAVES.count },
    earned: { 'near misses': 0, 'far kills': 0, doubles: 0, pods: 0, bosses: 0, shields: 0 },
    bearing: 0,
    heading: 1,
    aim: aimAt(0),
    lastAim: aimAt(0),
    clock: 0,
    rest: 0,
    grace: 0,
    arrivals: [],
    comets: [],
    boss: null,
    contact: null,
  }),

  step(run, buttons, events) {
    run.contact = null;
    run.grace = Math.max(0, run.grace - 1);
    turnLaser(run, buttons, events);
    moveComets(run);
    burnComets(run, events);
    stepBoss(run, events);
    landComets(run, events);
    if (!run.over) advanceWave(run, events);
  },

  shapes: (run) => [
    { kind: 'circle', role: 'zone', circle: RING },
    { kind: 'beam', role: 'weapon', pivot: CENTRE, from: run.lastAim, to: run.aim },
    { kind: 'circle', role: 'player', circle: UFO },
    ...cometShapes(run),
    ...bossShapes(run),
    ...(run.contact ? [{ kind: 'contact', point: run.contact } as const] : []),
  ],
};
