/** Follows a run step by step, and notes where on the course it gained and lost. Playing its replay rebuilds it. */

import { FIGHTS, SCORE } from '../../game/comets/index.ts';
import type { Listener } from '../../game/driver.ts';
import { MULTIPLIER } from '../../game/grades.ts';
import type { GameEvent, Run, Stage } from '../../game/index.ts';
import { FLIGHT, PASS, sectionOf } from '../../game/ridge/index.ts';
import { pointsOf, type Rating, ratingOf } from '../../game/tape.ts';

export type ArcadeRun = Exclude<Run, { mode: 'classic' }>;

/** Beside the ratings: a burnt `pod`, a stretch flown too `wide` for any grade, and a level lost to the open `sky`. */
export type Kind = Rating | 'pod' | 'wide' | 'sky';

/** `place` is how far along the course: in waves and parts of one in Comets, and in pixels in Ridge. */
export interface Sample {
  readonly step: number;
  readonly place: number;
  readonly score: number;
  readonly multiplier: number;
}

/** One thing that happened. Its `multiplier` is the one that it met. */
export interface Entry extends Sample {
  readonly kind: Kind;
  readonly points: number;
  /** What the levels of the multiplier that it lost would have paid afterwards. */
  later: number;
  /** The step at which it could last be averted, if that was long before: the warning before a dry tank. */
  readonly cause?: number;
}

export interface Account {
  readonly run: ArcadeRun;
  readonly samples: Sample[];
  readonly entries: Entry[];
  /** Comets burnt. */
  kills: number;
  /** Pixels flown over rock: in all, near enough for a grade, and below cruising speed by choice. */
  readonly flown: { all: number; near: number; slow: number };
}

const STEPS_A_SAMPLE = 6;

/** Steps in which a level above the steady top ebbs away. */
const EBB: Record<Stage, number> = { comets: SCORE.ebb, ridge: PASS.ebbSteps };

/** The kinds that can lower the multiplier. */
const SLIPS: readonly Kind[] = ['far', 'scrape', 'hit', 'sky'];

function placeOf(run: ArcadeRun): number {
  if (run.stage === 'ridge') return run.plane.x;
  const { section, part, boss, clock, length } = run;
  if (part !== 'wave') return section + 1;
  if (boss) return section + 1 - boss.health / FIGHTS[boss.kind].health;
  return section + Math.min(1, clock / Math.max(1, length));
}

export function sampleOf(run: ArcadeRun): Sample {
  return { step: run.steps, place: placeOf(run), score: run.score, multiplier: run.multiplier };
}

/**
 * Levels that slips have cost the multiplier. Each is charged with what it would have paid, until the multiplier
 * would have been at its top anyway. The oldest is made good first.
 */
function createLostLevels(run: ArcadeRun): (paid: number, before: number, slip?: Entry) => void {
  const lost: Entry[] = [];
  let peak = run.multiplier;
  return (paid, before, slip) => {
    for (const entry of lost) entry.later += paid / before;
    // A far kill also forgoes the level that a near miss would have added.
    const levels = before - run.multiplier + (slip?.kind === 'far' ? SCORE.rise.near : 0);
    for (let i = 0; slip && i < levels; i++) lost.push(slip);
    peak = Math.max(run.multiplier, peak - 1 / EBB[run.stage]);
    const top = Math.min(
      Math.max(MULTIPLIER.steady, Math.floor(peak)),
      run.stage === 'comets' ? run.terms.top : MULTIPLIER.most,
    );
    while (lost.length > top - run.multiplier) lost.shift();
  };
}

/** Adds up the flight. Returns whether this step ends a stretch as long as the longest pass, with no grade in it. */
function createFlightLog({ run, flown }: Account): (pixels: number) => boolean {
  let wide = 0;
  return (pixels) => {
    if (run.stage !== 'ridge' || run.phase !== 'flying' || sectionOf(run, run.section).runway) return false;
    const isNear = run.gap !== null && run.gap <= PASS.widest.near;
    flown.all += pixels;
    if (isNear) flown.near += pixels;
    if (run.flight.speed < FLIGHT.cruise && run.scraping === 0) flown.slow += pixels;
    wide = isNear ? 0 : wide + pixels;
    if (wide < PASS.longest) return false;
    wide = 0;
    return true;
  };
}

/** Burning a bargain's pod is how a player declines it. */
function kindOf(run: ArcadeRun, event: GameEvent): Kind | undefined {
  return event.type === 'pod-burnt' && run.stage === 'comets' && run.part === 'wave'
    ? 'pod'
    : ratingOf(event);
}

/** Opens the account of a run that has not begun. Call `follow` after each of its steps. */
export function openAccount(run: ArcadeRun): { account: Account; follow: Listener } {
  let last = sampleOf(run);
  let warned: number | undefined;
  const account: Account = {
    run,
    samples: [last],
    entries: [],
    kills: 0,
    flown: { all: 0, near: 0, slow: 0 },
  };
  const [chargeLostLevels, logFlight] = [createLostLevels(run), createFlightLog(account)];

  function follow(events: readonly GameEvent[]): void {
    const [now, { multiplier }] = [sampleOf(run), last];
    let paid = now.score - last.score;
    let slip: Entry | undefined;
    const enter = (kind: Kind, points = 0): void => {
      const isDry = kind === 'hit' && run.stage === 'ridge' && run.cause === 'dry';
      const entry = { ...now, multiplier, kind, points, later: 0, cause: isDry ? warned : undefined };
      account.entries.push(entry);
      if (SLIPS.includes(kind)) slip = entry;
    };
    for (const event of events) {
      const kind = kindOf(run, event);
      if (kind) enter(kind, pointsOf(event));
      if (event.type === 'kill' && event.kind !== 'shot') account.kills += 1;
      if (event.type === 'fuel-low') warned = run.steps;
      // A landing is the one thing that the multiplier does not raise.
      if (event.type === 'touchdown') paid -= event.points;
    }
    const drained = run.stage === 'ridge' && now.multiplier < multiplier && multiplier <= MULTIPLIER.steady;
    if (drained && !slip) enter('sky');
    if (logFlight(Math.max(0, now.place - last.place))) enter('wide');
    chargeLostLevels(paid, multiplier, slip);
    if (run.steps % STEPS_A_SAMPLE === 0) account.samples.push(now);
    last = now;
  }

  return { account, follow };
}
