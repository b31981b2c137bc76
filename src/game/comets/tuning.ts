/**
 * The tuning of Arcade Comets; `bargains.ts` has the bargains' own. Times are in steps of 1/60 s, bearings in tenths
 * of a degree, lengths in pixels, and speeds in `FINE`ths of a pixel a step.
 */

import type { CometKind } from '../events.ts';
import { between, divide } from '../integers.ts';

/** Parts to a pixel, in ranges and speeds. */
export const FINE = 256;

export const LASER = {
  /** Bearing a step: half a turn takes 3 s. */
  speed: 10,
  /** From the centre to each end, which is past the screen's corners. */
  length: 180,
} as const;

/** Each kind's radius, and the passes of the laser that burn it. */
export const KINDS: Record<CometKind, { readonly radius: number; readonly passes: number }> = {
  plain: { radius: 6, passes: 1 },
  ice: { radius: 6, passes: 2 },
  splitter: { radius: 7, passes: 1 },
  piece: { radius: 4, passes: 1 },
  curver: { radius: 6, passes: 1 },
  pod: { radius: 6, passes: 1 },
  shot: { radius: 4, passes: 1 },
  shard: { radius: 5, passes: 1 },
};

export const COMET = {
  /** Steps that a mark shows before its comet moves. */
  warning: 45,
  /** Pixels that a pass throws ice back, and how many of them a step. */
  knock: 30,
  knockSpeed: 3,
  /** A curver's bearing a step. */
  curl: 3,
  /** The least and the most range at which a splitter's pieces start, and their bearing to each side. */
  pieceRange: [90, 110],
  pieceSpread: 80,
  /** Steps in which the pieces are flung there, out of the laser's reach, and their speed from there. */
  pieceWait: 8,
  pieceSpeed: 130,
  /** A pod flies for over half a turn, so a laser that is left alone always burns it. */
  podSpeed: 112,
} as const;

/** Steps after a hit in which the UFO cannot be hit again: time for the laser to turn to any bearing. */
export const GRACE = 90;

export const SCORE = {
  /** The most pixels from comet to shield for each grade. The ring is drawn at the widest. */
  gaps: { near: 32, close: 12, razor: 4 },
  /** Points at each grade's widest gap, and for each pixel nearer. */
  near: [100, 2],
  close: [300, 15],
  razor: [1000, 125],
  /** Points for a kill outside the ring. */
  far: 10,
  /** Levels of the multiplier that each grade adds, and that a kill outside the ring costs. */
  rise: { near: 1, close: 1, razor: 2 },
  fall: 1,
  /** Steps without a razor in which the multiplier loses a level that only razors can add. */
  ebb: 180,
  pod: 300,
  /** A hit on a hull outside the ring. One inside pays by its grade. */
  bossHit: 25,
  bossDown: 500,
  /** For each shield left at the ending. */
  shield: 500,
} as const;

export const WAVES = {
  /** Waves before the ending, and from one boss to the next. */
  count: 15,
  bossEvery: 5,
  /** Steps of quiet after a wave's last comet is due, after a boss, and for the ending. */
  rest: 30,
  bossRest: 90,
  endingRest: 480,
  /** Steps in which a wave's first comet is marked and flies in, from whichever corner. */
  lead: 180,
  /** The wave in which each kind first comes, and its percentage of comets from then on. */
  debut: { ice: 1, pod: 2, splitter: 3, curver: 5 },
  share: { ice: 25, splitter: 15, curver: 15 },
  /** That first one hangs in view at this range for so many steps, and has so many more to itself once it is due. */
  debutRange: 104,
  debutWait: 70,
  debutRoom: 110,
  /** Percentage of plain and ice comets that come with an opposite twin. */
  pairs: 25,
  /** Waves from one pod to the next. */
  podEvery: 4,
  /** A comet is due when it is at this range, where the laser is meant to meet it with so many steps to spare. */
  meetAt: 38,
  spare: 12,
  /** The bearing from the laser to the middle of a comet that it just touches there. */
  edge: 80,
  /** Percentage of comets for which the route turns back. */
  reversals: 80,
  /** Steps added after ice, for its second pass, and after a splitter, in case it leaves pieces. */
  extra: 30,
  /** While a pod flies, comets keep within this bearing of the line square to its path. */
  podLane: 400,
} as const;

export const FIRST_WAVE = {
  /** The most bearing from straight up or down at which a comet slips in behind a laser that is left alone. */
  scatter: 150,
  /** The bearing by which that laser is past it when it is due. */
  behind: 1230,
  /** The least and the most bearing from there to the comets that come in between. */
  aside: [300, 500],
} as const;

/** Each is for the first wave, the last before the ending, and the limit of endless play. */
const PACE = {
  /** Steps that a comet takes from the middle of an edge to the shield. */
  flight: [140, 72, 50],
  /** Steps from one comet to the next. */
  spacing: [98, 40, 28],
  /** The most bearing from one comet to the next. */
  swing: [520, 420, 200],
  /** Steps from a wave's first comet to its last. */
  length: [400, 960, 960],
  /** Endless waves that bring half of what is left to the limit. */
  halfway: 12,
} as const;

/** The speed that makes a flight from the middle of an edge, of 104 px, take so many steps. */
export const speedFor = (flight: number): number => divide(104 * FINE, flight);

export const TOP_SPEED = speedFor(PACE.flight[2]);

export function paceOf(section: number): Record<'speed' | 'spacing' | 'swing' | 'length', number> {
  const last = WAVES.count - 1;
  const at = ([first, ending, limit]: readonly [number, number, number]): number =>
    section <= last
      ? between(first, ending, section, last)
      : between(ending, limit, section - last, section - last + PACE.halfway);
  return {
    speed: speedFor(at(PACE.flight)),
    spacing: at(PACE.spacing),
    swing: at(PACE.swing),
    length: at(PACE.length),
  };
}

export const BOSS = {
  /** The range at which bosses circle, the one at which they lay shots, and the one from which they arrive. */
  orbit: 94,
  shotRange: 72,
  arrivalRange: 200,
  /** Steps to arrive, and to move to a new station. */
  arrival: 100,
  roam: 40,
  /** The least and the most bearing from one station to the next. */
  hop: [500, 1300],
  /** The speed of a charge or a shot, as a percentage of the wave's, and the most at which a shot is still in reach. */
  speed: 66,
  topShotSpeed: 260,
} as const;

export const MACE = {
  health: 12,
  /** Steps of signal before a charge. */
  signal: 55,
  /** Passes that turn a charge back, and the pixels that each throws it. */
  passes: 3,
  knock: 18,
} as const;

export const PRISM = {
  health: 5,
  /** The shots in a volley at full health and at none, and the steps to the first and from each to the next. */
  volley: [2, 5],
  lead: 55,
  spacing: 54,
  /** The least and the most bearing of a shot from the line square to the Prism. They fall to each side in turn. */
  scatter: [120, 250],
  /** Steps that it stays shut once its last shot flies or it is touched, and that it then stays open. */
  guard: 60,
  open: 110,
  /** Steps after it lands in which a touch is forgiven. */
  mercy: 40,
  /** The bearing from it to the shot with which it repays a touch. */
  reflection: 450,
} as const;

export const TWINS = {
  health: 14,
  /** The bearing between them at full health and at none. */
  apart: [480, 720],
  /** Their bearing a step. */
  drift: 2,
  /** The fewest steps between shots, and the most bearing from their middle to one. */
  reload: 48,
  shotOffset: 480,
} as const;
