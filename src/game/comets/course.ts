/** A run's way along its course: each wave in turn, a rest and a bargain after each boss, and the finish. */

import type { GameEvent } from '../events.ts';
import { divide } from '../integers.ts';
import { multiplied, podsFor } from './bargains.ts';
import { createBoss } from './boss.ts';
import { announce } from './comets.ts';
import { advanceLesson } from './lesson.ts';
import { mendShield, pay } from './score.ts';
import type { ArcadeCometsRun, Arrival, Launch, Wave } from './state.ts';
import { FINE, SCORE, WAVES } from './tuning.ts';
import { arrivalOf, seededWave, waveFrom } from './waves.ts';

/** A written course is one long wave. The lesson has none, since it places each comet by the laser. */
export function waveOf({ seed, course }: Pick<ArcadeCometsRun, 'seed' | 'course'>, section: number): Wave {
  return course ? waveFrom(course.comets.map(arrivalOf)) : seededWave(seed, section);
}

function beginPart(run: ArcadeCometsRun, part: ArcadeCometsRun['part'], length: number): void {
  [run.part, run.clock, run.length] = [part, 0, length];
}

function beginWave(run: ArcadeCometsRun, events: GameEvent[]): void {
  const { arrivals, length, boss } = waveOf(run, run.section);
  events.push({ type: 'section', section: run.section });
  beginPart(run, 'wave', length);
  run.arrivals = arrivals;
  if (!boss) return;
  run.boss = createBoss(boss);
  events.push({ type: 'boss-arrives' });
}

/** A comet at `percent` of its speed. It waits out the time that it saves, so it is due when the wave has it due. */
export function hurried(arrival: Arrival, percent: number): Launch {
  if (arrival.kind === 'pod') return arrival;
  const speed = divide(arrival.speed * percent, 100);
  const way = arrival.range - WAVES.meetAt * FINE;
  return { ...arrival, speed, wait: arrival.wait + divide(way, arrival.speed) - divide(way, speed) };
}

function sendComets(run: ArcadeCometsRun, events: GameEvent[]): void {
  for (let next = run.arrivals[0]; next && next.at <= run.clock; next = run.arrivals[0]) {
    announce(run, hurried(next, run.terms.rush), events);
    run.arrivals = run.arrivals.slice(1);
  }
}

/** Arcade goes on after its ending. Any other course stops there. */
function finish(run: ArcadeCometsRun, events: GameEvent[]): void {
  run.cleared = true;
  run.over = run.mode !== 'arcade';
  events.push({ type: 'ending' });
  if (run.over) return;
  pay(run, 'shields', multiplied(run, run.lives * SCORE.shield));
  beginPart(run, 'rest', WAVES.endingRest);
}

function nextWave(run: ArcadeCometsRun, events: GameEvent[]): void {
  run.section += 1;
  beginWave(run, events);
}

function endWave(run: ArcadeCometsRun, events: GameEvent[]): void {
  if (run.terms.mends && run.blow?.wave !== run.section && mendShield(run)) events.push({ type: 'mend' });
  if (run.section === run.finish - 1) finish(run, events);
  else if (waveOf(run, run.section).boss) beginPart(run, 'rest', WAVES.bossRest);
  else nextWave(run, events);
}

function offerBargains(run: ArcadeCometsRun, events: GameEvent[]): void {
  const pods = podsFor(run, waveOf(run, run.section).offers ?? []);
  beginPart(run, 'bargain', 0);
  if (pods.length > 0) events.push({ type: 'bargain-offered' });
  for (const pod of pods) announce(run, pod, events);
}

const AFTER = { wave: endWave, rest: offerBargains, bargain: nextWave } as const;

export function advanceCourse(run: ArcadeCometsRun, events: GameEvent[]): void {
  if (run.mode === 'lesson') {
    if (advanceLesson(run, events)) finish(run, events);
    return;
  }
  run.clock += 1;
  const clear = run.arrivals.length + run.comets.length === 0 && !run.boss;
  if (run.steps === 1) beginWave(run, events);
  else if (clear && run.clock >= run.length) AFTER[run.part](run, events);
  sendComets(run, events);
}
