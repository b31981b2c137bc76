/** Medals for feats in Arcade. Each stage has twelve, of which six take mastery. `words/` names and describes them. */

import type { ArcadeCometsRun } from '../game/comets/index.ts';
import { MULTIPLIER } from '../game/grades.ts';
import type { GameEvent, Run, Stage } from '../game/index.ts';
import { type ArcadeRidgeRun, LANDING } from '../game/ridge/index.ts';
import { STEPS_PER_SECOND } from '../game/run.ts';
import { addEvent, countOf, type Tally } from './tally.ts';

export { createTally, type Tally } from './tally.ts';

interface Feat<R> {
  /** Stored in saves, so neither it nor its feat ever changes. */
  readonly id: string;
  readonly stage: Stage;
  readonly mastery?: true;
  won(tally: Tally, run: R): boolean;
}

const unhurt = (tally: Tally): boolean =>
  tally.whole && countOf(tally, 'ufo-hit') + countOf(tally, 'crash') === 0;
const ended = (tally: Tally): boolean => countOf(tally, 'ending') > 0;
const secondsSince = (step: number | undefined, run: Run): number =>
  (run.steps - (step ?? run.steps)) / STEPS_PER_SECOND;

// biome-ignore format: a table
const COMETS = [
  { id: 'close-shave', stage: 'comets', won: (tally) => tally.ringKillsInARow >= 10 },
  { id: 'full-power', stage: 'comets', won: (tally) => tally.multiplier >= MULTIPLIER.steady },
  { id: 'both-barrels', stage: 'comets', won: (tally) => tally.doubleKills >= 10 },
  { id: 'safe-harbour', stage: 'comets', won: (tally) => countOf(tally, 'pod-docked') >= 3 },
  { id: 'untouched', stage: 'comets', won: (tally) => unhurt(tally) && countOf(tally, 'boss-down') > 0 },
  { id: 'clear-skies', stage: 'comets', won: ended },
  { id: 'white-heat', stage: 'comets', mastery: true, won: (tally, run) => secondsSince(tally.hotSince, run) >= 60 },
  { id: 'razor-wire', stage: 'comets', mastery: true, won: (tally) => tally.razorsInARow >= 4 },
  { id: 'barber', stage: 'comets', mastery: true, won: (_, run) => run.grades.razor >= 40 },
  { id: 'glass-cannon', stage: 'comets', mastery: true, won: (tally) => tally.beatBossInGlass },
  { id: 'flawless', stage: 'comets', mastery: true, won: (tally) => unhurt(tally) && ended(tally) },
  { id: 'deep-space', stage: 'comets', mastery: true, won: (tally) => countOf(tally, 'boss-down') >= 6 },
] as const satisfies readonly Feat<ArcadeCometsRun>[];

// biome-ignore format: a table
const RIDGE = [
  { id: 'paint-scraper', stage: 'ridge', won: ({ skim }) => skim.to - skim.from >= 15 * STEPS_PER_SECOND },
  { id: 'ground-effect', stage: 'ridge', won: (tally) => tally.multiplier >= MULTIPLIER.steady },
  { id: 'air-mail', stage: 'ridge', won: (tally) => tally.deliveriesInARow >= 5 },
  { id: 'on-fumes', stage: 'ridge', won: (tally) => tally.refuelledGliding },
  { id: 'clean-wings', stage: 'ridge', won: (tally) => unhurt(tally) && tally.region >= 2 },
  { id: 'touchdown', stage: 'ridge', won: (tally) => tally.landed && ended(tally) },
  { id: 'afterburner', stage: 'ridge', mastery: true, won: (tally, run) => secondsSince(tally.mostSince, run) >= 15 },
  { id: 'knife-edge', stage: 'ridge', mastery: true, won: (tally) => tally.razorsInARow >= 4 },
  { id: 'gold-rush', stage: 'ridge', mastery: true, won: (_, run) => run.earned.tunnels >= 100_000 },
  { id: 'greaser', stage: 'ridge', mastery: true, won: ({ gentleLanding }, run) => gentleLanding !== undefined && Math.abs(gentleLanding - run.finish - LANDING.mark) <= 5 },
  { id: 'mint-condition', stage: 'ridge', mastery: true, won: (tally) => unhurt(tally) && countOf(tally, 'scrape') === 0 && ended(tally) },
  { id: 'long-haul', stage: 'ridge', mastery: true, won: (tally, run) => tally.whole && run.section >= 50 },
] as const satisfies readonly Feat<ArcadeRidgeRun>[];

export const MEDALS = [...COMETS, ...RIDGE];

export type Medal = (typeof MEDALS)[number];

/** Adds a step's events to the tally, and returns every medal whose test it now meets. */
export function tallyStep(tally: Tally, run: Run, events: readonly GameEvent[]): readonly Medal[] {
  if (run.mode !== 'arcade' || events.length === 0) return [];
  for (const event of events) addEvent(tally, event, run.steps);
  return run.stage === 'comets'
    ? COMETS.filter(({ won }) => won(tally, run))
    : RIDGE.filter(({ won }) => won(tally, run));
}
