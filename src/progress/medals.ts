/** Medals for feats of skill in Arcade. Each is a test on a tally of one run's events. */

import { MAX_MULTIPLIER as COMETS_TOP } from '../game/comets/index.ts';
import type { GameEvent, Run, Stage } from '../game/index.ts';
import { MAX_MULTIPLIER as RIDGE_TOP } from '../game/ridge/index.ts';
import { STEPS_PER_SECOND } from '../game/run.ts';

export interface Tally {
  /** Whether the run was played from its start, so that no earlier damage is hidden. */
  readonly whole: boolean;
  readonly counts: Partial<Record<GameEvent['type'], number>>;
  multiplier: number;
  region: number;
  doubleKills: number;
  ringKillsInARow: number;
  deliveriesInARow: number;
  /** The first and the latest step of the present skim. */
  skim: { from: number; to: number };
  gliding: boolean;
  refuelledGliding: boolean;
}

export interface Medal {
  /** Stored in saves, so it never changes. */
  readonly id: string;
  readonly stage: Stage;
  readonly name: string;
  readonly feat: string;
  won(tally: Tally): boolean;
}

/** Steps in open air that do not yet break a skim. */
const SKIM_GRACE = 30;

const count = (tally: Tally, type: GameEvent['type']): number => tally.counts[type] ?? 0;
const unhurt = (tally: Tally): boolean =>
  tally.whole && count(tally, 'ufo-hit') + count(tally, 'crash') === 0;

// biome-ignore format: a table
export const MEDALS = [
  { id: 'close-shave', stage: 'comets', name: 'Close Shave', feat: 'Make 10 kills in a row inside the ring.',
    won: (tally) => tally.ringKillsInARow >= 10 },
  { id: 'full-power', stage: 'comets', name: 'Full Power', feat: `Raise the multiplier to ×${COMETS_TOP} in Comets.`,
    won: (tally) => tally.multiplier >= COMETS_TOP },
  { id: 'both-barrels', stage: 'comets', name: 'Both Barrels', feat: 'Burn 10 comets with both ends at once, in one run.',
    won: (tally) => tally.doubleKills >= 10 },
  { id: 'safe-harbour', stage: 'comets', name: 'Safe Harbour', feat: 'Let 3 pods dock in one run.',
    won: (tally) => count(tally, 'pod-docked') >= 3 },
  { id: 'untouched', stage: 'comets', name: 'Untouched', feat: 'Beat the first boss without taking a hit all run.',
    won: (tally) => unhurt(tally) && count(tally, 'boss-down') > 0 },
  { id: 'clear-skies', stage: 'comets', name: 'Clear Skies', feat: 'Reach the ending of Comets.',
    won: (tally) => count(tally, 'ending') > 0 },
  { id: 'paint-scraper', stage: 'ridge', name: 'Paint Scraper', feat: 'Skim the rock for 15 seconds on end.',
    won: ({ skim }) => skim.to - skim.from >= 15 * STEPS_PER_SECOND },
  { id: 'ground-effect', stage: 'ridge', name: 'Ground Effect', feat: `Raise the multiplier to ×${RIDGE_TOP} in Ridge.`,
    won: (tally) => tally.multiplier >= RIDGE_TOP },
  { id: 'air-mail', stage: 'ridge', name: 'Air Mail', feat: 'Land 5 crates in a row on camps.',
    won: (tally) => tally.deliveriesInARow >= 5 },
  { id: 'on-fumes', stage: 'ridge', name: 'On Fumes', feat: 'Glide to a fuel can with an empty tank.',
    won: (tally) => tally.refuelledGliding },
  { id: 'clean-wings', stage: 'ridge', name: 'Clean Wings', feat: 'Reach the third region without a crash.',
    won: (tally) => unhurt(tally) && tally.region >= 2 },
  { id: 'touchdown', stage: 'ridge', name: 'Touchdown', feat: 'Land at the end of Ridge.',
    won: (tally) => count(tally, 'ending') > 0 },
] as const satisfies readonly Medal[];

export function createTally(whole: boolean): Tally {
  const streaks = { ringKillsInARow: 0, deliveriesInARow: 0, skim: { from: 0, to: 0 } };
  return {
    whole,
    counts: {},
    multiplier: 1,
    region: 0,
    doubleKills: 0,
    ...streaks,
    gliding: false,
    refuelledGliding: false,
  };
}

function note(tally: Tally, event: GameEvent, now: number): void {
  tally.counts[event.type] = count(tally, event.type) + 1;
  switch (event.type) {
    case 'multiplier':
      tally.multiplier = event.level;
      break;
    case 'kill':
      // A boss's shots leave the multiplier alone, and so the medals too.
      if (event.kind === 'shot') break;
      tally.ringKillsInARow = event.near ? tally.ringKillsInARow + 1 : 0;
      if (event.double) tally.doubleKills += 1;
      break;
    case 'ufo-hit':
      tally.ringKillsInARow = 0;
      break;
    case 'region':
      tally.region = event.region;
      break;
    case 'skim':
      tally.skim = { from: now - tally.skim.to > SKIM_GRACE ? now : tally.skim.from, to: now };
      break;
    case 'crate-delivered':
      tally.deliveriesInARow += 1;
      tally.gliding = false;
      break;
    case 'crate-lost':
      tally.deliveriesInARow = 0;
      break;
    case 'refuel':
      tally.refuelledGliding ||= tally.gliding;
      tally.gliding = false;
      break;
    case 'fuel-empty':
    case 'crash':
      tally.gliding = event.type === 'fuel-empty';
      break;
  }
}

/** Adds a step's events to the tally, and answers with every medal whose test it now meets. */
export function tallyStep(tally: Tally, run: Run, events: readonly GameEvent[]): readonly Medal[] {
  if (run.mode !== 'arcade' || events.length === 0) return [];
  for (const event of events) note(tally, event, run.steps);
  return MEDALS.filter((medal) => medal.stage === run.stage && medal.won(tally));
}
