/** Counts what the medals ask about. It follows from a run's events alone, so playing a recording rebuilds it. */

import { MULTIPLIER } from '../game/grades.ts';
import type { GameEvent } from '../game/index.ts';

export interface Tally {
  /** Whether the run was played from its start, so that no earlier damage is hidden. */
  readonly whole: boolean;
  readonly counts: Partial<Record<GameEvent['type'], number>>;
  multiplier: number;
  /** The steps since which the multiplier has been above its steady top, and at its most. */
  hotSince: number | undefined;
  mostSince: number | undefined;
  region: number;
  doubleKills: number;
  ringKillsInARow: number;
  razorsInARow: number;
  /** Whether the Glass bargain is held, and whether a boss has fallen since it was taken. */
  inGlass: boolean;
  beatBossInGlass: boolean;
  deliveriesInARow: number;
  /** The first and the latest step of the present skim. */
  skim: { from: number; to: number };
  gliding: boolean;
  refuelledGliding: boolean;
  /** The player landed the plane, which was not brought down for them. */
  landed: boolean;
  /** The column of a gentle touchdown that the player made. */
  gentleLanding: number | undefined;
}

/** Steps in open air that do not yet break a skim. */
const SKIM_GRACE = 30;

export function createTally(whole: boolean): Tally {
  return {
    whole,
    counts: {},
    multiplier: 1,
    hotSince: undefined,
    mostSince: undefined,
    region: 0,
    doubleKills: 0,
    ringKillsInARow: 0,
    razorsInARow: 0,
    inGlass: false,
    beatBossInGlass: false,
    deliveriesInARow: 0,
    skim: { from: 0, to: 0 },
    gliding: false,
    refuelledGliding: false,
    landed: false,
    gentleLanding: undefined,
  };
}

export const countOf = (tally: Tally, type: GameEvent['type']): number => tally.counts[type] ?? 0;

/** Adds an event that happened in step `now`. */
export function addEvent(tally: Tally, event: GameEvent, now: number): void {
  tally.counts[event.type] = countOf(tally, event.type) + 1;
  switch (event.type) {
    case 'multiplier':
      tally.multiplier = event.level;
      tally.hotSince = event.level > MULTIPLIER.steady ? (tally.hotSince ?? now) : undefined;
      tally.mostSince = event.level === MULTIPLIER.most ? now : undefined;
      break;
    case 'near-miss':
      tally.razorsInARow = event.grade === 'razor' ? tally.razorsInARow + 1 : 0;
      break;
    case 'kill':
      // A boss's shots leave the multiplier alone, and so the medals too.
      if (event.kind === 'shot') break;
      tally.ringKillsInARow = event.near ? tally.ringKillsInARow + 1 : 0;
      if (!event.near) tally.razorsInARow = 0;
      if (event.double) tally.doubleKills += 1;
      break;
    case 'ufo-hit':
      tally.ringKillsInARow = 0;
      tally.razorsInARow = 0;
      break;
    case 'bargain-taken':
      tally.inGlass ||= event.bargain === 'glass';
      break;
    case 'boss-down':
      tally.beatBossInGlass ||= tally.inGlass;
      break;
    case 'scrape':
      tally.razorsInARow = 0;
      break;
    case 'crash':
      tally.razorsInARow = 0;
      tally.gliding = false;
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
      tally.gliding = true;
      break;
    case 'touchdown':
      tally.landed = event.points > 0;
      if (tally.landed && !event.hard) tally.gentleLanding = event.x;
      break;
  }
}
