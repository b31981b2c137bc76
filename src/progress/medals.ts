/** Medals for feats in Arcade. Each stage has twelve, of which six take mastery. */

import type { ArcadeCometsRun } from '../game/comets/index.ts';
import { MULTIPLIER } from '../game/grades.ts';
import type { GameEvent, Run, Stage } from '../game/index.ts';
import { type ArcadeRidgeRun, LANDING } from '../game/ridge/index.ts';
import { STEPS_PER_SECOND } from '../game/run.ts';
import { addEvent, countOf, type Tally } from './tally.ts';

export { createTally, type Tally } from './tally.ts';

export interface Medal<R = never> {
  /** Stored in saves, so neither it nor its feat ever changes. */
  readonly id: string;
  readonly stage: Stage;
  readonly name: string;
  readonly feat: string;
  readonly mastery?: true;
  won(tally: Tally, run: R): boolean;
}

const unhurt = (tally: Tally): boolean =>
  tally.whole && countOf(tally, 'ufo-hit') + countOf(tally, 'crash') === 0;
const ended = (tally: Tally): boolean => countOf(tally, 'ending') > 0;
const secondsSince = (step: number | undefined, run: Run): number =>
  (run.steps - (step ?? run.steps)) / STEPS_PER_SECOND;

// biome-ignore format: a table
const COMETS: readonly Medal<ArcadeCometsRun>[] = [
  { id: 'close-shave', stage: 'comets', name: 'Close Shave', feat: 'Make 10 kills in a row inside the ring.',
    won: (tally) => tally.ringKillsInARow >= 10 },
  { id: 'full-power', stage: 'comets', name: 'Full Power', feat: `Raise the multiplier to ×${MULTIPLIER.steady} in Comets.`,
    won: (tally) => tally.multiplier >= MULTIPLIER.steady },
  { id: 'both-barrels', stage: 'comets', name: 'Both Barrels', feat: 'Burn 10 comets with both ends at once, in one run.',
    won: (tally) => tally.doubleKills >= 10 },
  { id: 'safe-harbour', stage: 'comets', name: 'Safe Harbour', feat: 'Let 3 pods dock in one run.',
    won: (tally) => countOf(tally, 'pod-docked') >= 3 },
  { id: 'untouched', stage: 'comets', name: 'Untouched', feat: 'Beat the first boss without taking a hit all run.',
    won: (tally) => unhurt(tally) && countOf(tally, 'boss-down') > 0 },
  { id: 'clear-skies', stage: 'comets', name: 'Clear Skies', feat: 'Reach the ending of Comets.',
    won: ended },
  { id: 'white-heat', stage: 'comets', mastery: true, name: 'White Heat', feat: `Keep the multiplier above ×${MULTIPLIER.steady} for a minute on end.`,
    won: (tally, run) => secondsSince(tally.hotSince, run) >= 60 },
  { id: 'razor-wire', stage: 'comets', mastery: true, name: 'Razor Wire', feat: 'Make 4 razor kills in a row.',
    won: (tally) => tally.razorsInARow >= 4 },
  { id: 'barber', stage: 'comets', mastery: true, name: 'Barber', feat: 'Make 40 razor kills in one run.',
    won: (_, run) => run.grades.razor >= 40 },
  { id: 'glass-cannon', stage: 'comets', mastery: true, name: 'Glass Cannon', feat: 'Take the Glass bargain, then beat a boss on its one shield.',
    won: (tally) => tally.beatBossInGlass },
  { id: 'flawless', stage: 'comets', mastery: true, name: 'Flawless', feat: 'Reach the ending of Comets without taking a hit.',
    won: (tally) => unhurt(tally) && ended(tally) },
  { id: 'deep-space', stage: 'comets', mastery: true, name: 'Deep Space', feat: 'Play on past the ending, and beat six bosses in one run.',
    won: (tally) => countOf(tally, 'boss-down') >= 6 },
];

// biome-ignore format: a table
const RIDGE: readonly Medal<ArcadeRidgeRun>[] = [
  { id: 'paint-scraper', stage: 'ridge', name: 'Paint Scraper', feat: 'Skim the rock for 15 seconds on end.',
    won: ({ skim }) => skim.to - skim.from >= 15 * STEPS_PER_SECOND },
  { id: 'ground-effect', stage: 'ridge', name: 'Ground Effect', feat: `Raise the multiplier to ×${MULTIPLIER.steady} in Ridge.`,
    won: (tally) => tally.multiplier >= MULTIPLIER.steady },
  { id: 'air-mail', stage: 'ridge', name: 'Air Mail', feat: 'Land 5 crates in a row on camps.',
    won: (tally) => tally.deliveriesInARow >= 5 },
  { id: 'on-fumes', stage: 'ridge', name: 'On Fumes', feat: 'Glide to a fuel can with an empty tank.',
    won: (tally) => tally.refuelledGliding },
  { id: 'clean-wings', stage: 'ridge', name: 'Clean Wings', feat: 'Reach the third region without a crash.',
    won: (tally) => unhurt(tally) && tally.region >= 2 },
  { id: 'touchdown', stage: 'ridge', name: 'Touchdown', feat: 'Land at the end of Ridge.',
    won: ended },
  { id: 'afterburner', stage: 'ridge', mastery: true, name: 'Afterburner', feat: `Hold the multiplier at ×${MULTIPLIER.most} for 15 seconds on end.`,
    won: (tally, run) => secondsSince(tally.mostSince, run) >= 15 },
  { id: 'knife-edge', stage: 'ridge', mastery: true, name: 'Knife Edge', feat: 'Fly 4 razor passes in a row, with no scrape.',
    won: (tally) => tally.razorsInARow >= 4 },
  { id: 'gold-rush', stage: 'ridge', mastery: true, name: 'Gold Rush', feat: 'Earn 100,000 points in golden tunnels, in one run.',
    won: (_, run) => run.earned.tunnels >= 100_000 },
  { id: 'greaser', stage: 'ridge', mastery: true, name: 'Greaser', feat: 'Touch down gently, within 5 pixels of the mark.',
    won: ({ gentleLanding }, run) => gentleLanding !== undefined && Math.abs(gentleLanding - run.finish - LANDING.mark) <= 5 },
  { id: 'mint-condition', stage: 'ridge', mastery: true, name: 'Mint Condition', feat: 'Reach the ending of Ridge without a crash or a scrape.',
    won: (tally) => unhurt(tally) && countOf(tally, 'scrape') === 0 && ended(tally) },
  { id: 'long-haul', stage: 'ridge', mastery: true, name: 'Long Haul', feat: 'Take off again, and pass 50 flags in one run.',
    won: (tally, run) => tally.whole && run.section >= 50 },
];

export const MEDALS: readonly Medal[] = [...COMETS, ...RIDGE];

/** Adds a step's events to the tally, and returns every medal whose test it now meets. */
export function tallyStep(tally: Tally, run: Run, events: readonly GameEvent[]): readonly Medal[] {
  if (run.mode !== 'arcade' || events.length === 0) return [];
  for (const event of events) addEvent(tally, event, run.steps);
  return run.stage === 'comets'
    ? COMETS.filter(({ won }) => won(tally, run))
    : RIDGE.filter(({ won }) => won(tally, run));
}
