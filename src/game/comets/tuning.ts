/**
 * Every number that shapes Arcade Comets. Times are in steps of 1/60 s, bearings in tenths of a degree,
 * lengths in pixels, and speeds in `FINE`ths of a pixel a step.
 */

import { between, divide } from '../integers.ts';
import type { CometKind } from './events.ts';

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
};

export const COMET = {
  /** Steps that a mark shows before its comet moves. */
  warning: 45,
  /** Pixels that a pass throws ice back, and how many of them a step. */
  knock: 21,
  knockSpeed: 3,
  /** A curver's bearing a step. */
  curl: 4,
  /** The least and the most range at which a splitter's pieces start, and their bearing to each side. */
  pieceRange: [80, 110],
  pieceSpread: 150,
  /** Steps in which the pieces are flung there, out of the laser's reach. */
  pieceWait: 8,
  /** The fastest pieces, which leave time to burn both and get back to the wave. */
  topPieceSpeed: 230,
  /** A pod is in view for over half a turn, so a laser that is left alone always burns it. */
  podSpeed: 128,
} as const;

/** Steps after a hit in which the UFO cannot be hit again: time for the laser to turn to any bearing. */
export const GRACE = 90;

export const SCORE = {
  /** The ring's radius. A comet that touches it is inside. */
  ring: 48,
  /** Points for a kill at the border and just outside the ring. */
  far: [10, 20],
  /** Points for a kill just inside the ring and against the shield. */
  near: [100, 200],
  maxMultiplier: 8,
  /** Levels of the multiplier that a kill outside the ring costs. One inside adds a level. */
  fall: 2,
  pod: 300,
  bossHit: 50,
  /** A hit on a hull that touches the ring. */
  nearBossHit: 200,
  bossDown: 1000,
  /** For each shield left at the ending. It is not multiplied. */
  shield: 5000,
} as const;

export const WAVES = {
  /** Waves before the ending, and from one boss to the next. */
  count: 15,
  bossEvery: 5,
  /** Steps of quiet before a wave, after a boss, and for the ending. */
  rest: 30,
  bossRest: 120,
  endingRest: 480,
  /** Steps from a wave's first comet to its last, and the same for the opening waves. */
  length: 720,
  openingLengths: [290, 200, 480],
  /** The wave in which each kind first comes, alone, and its percentage of comets from then on. */
  debut: { plain: 0, ice: 1, pod: 2, splitter: 3, curver: 5 },
  share: { ice: 30, splitter: 15, curver: 15 },
  /** Steps of that first one's flight: a laser that is left alone meets it after the least, and by the most unless it curves. */
  debutFlight: [75, 140],
  /** Percentage of plain and ice comets that come with an opposite twin. */
  pairs: 25,
  /** Waves from one pod to the next. */
  podEvery: 4,
  /** The range at which the laser is meant to meet each comet, and the steps it has to spare on the way. */
  meetAt: 38,
  spare: 12,
  /** The bearing from the laser to the middle of a comet that it just touches there. */
  edge: 80,
  /** Percentage of comets for which the route turns back. */
  reversals: 80,
  /** Steps added after ice, for its second pass, and after a splitter, in case it leaves pieces. */
  extra: 10,
  /** While a pod flies, comets keep within this bearing of the line square to its path. */
  podLane: 500,
} as const;

/** Each is for the first wave, the first after the opening, the last before the ending, and the limit of endless play. */
const PACE = {
  /** Steps that a comet takes from the middle of an edge to the shield. */
  flight: [156, 114, 68, 50],
  /** Steps from one comet to the next. */
  spacing: [96, 66, 42, 28],
  /** The least percentage of the laser's reach that lies between one comet and the next. */
  stretch: [40, 85, 100, 80],
  /** Endless waves that bring half of what is left to the limit. */
  halfway: 12,
} as const;

/** The pixels of that flight. */
const speedFor = (flight: number): number => divide(104 * FINE, flight);

export const TOP_SPEED = speedFor(PACE.flight[3]);

export function paceOf(section: number): Record<'speed' | 'spacing' | 'stretch', number> {
  const [opening, last] = [WAVES.openingLengths.length, WAVES.count - 1];
  const at = ([first, opened, ending, limit]: readonly [number, number, number, number]): number => {
    if (section <= opening) return between(first, opened, section, opening);
    if (section <= last) return between(opened, ending, section - opening, last - opening);
    return between(ending, limit, section - last, section - last + PACE.halfway);
  };
  return { speed: speedFor(at(PACE.flight)), spacing: at(PACE.spacing), stretch: at(PACE.stretch) };
}

/** The speed of a kind in a wave. */
export function speedOf(kind: CometKind, section: number): number {
  if (kind === 'pod') return COMET.podSpeed;
  if (kind === 'shot') return Math.min(BOSS.speed(section), BOSS.topShotSpeed);
  const { speed } = paceOf(section);
  return kind === 'piece' ? Math.min(speed, COMET.topPieceSpeed) : speed;
}

export const BOSS = {
  /** The range at which bosses circle, the one at which they lay shots, and the one from which they arrive. */
  orbit: 94,
  shotRange: 70,
  arrivalRange: 200,
  /** Steps to arrive, and to move to a new station. */
  arrival: 100,
  roam: 40,
  /** The least and the most bearing from one station to the next. */
  hop: [500, 1300],
  /** The speed of a charge or a shot, from that of the wave. */
  speed: (section: number): number => divide(paceOf(section).speed * 2, 3),
  /** The fastest shot that the laser can still reach from anywhere. */
  topShotSpeed: 300,
} as const;

export const MACE = {
  health: 12,
  /** Steps of signal before a charge. */
  signal: 55,
  /** Passes that turn a charge back, and the pixels that each throws it. */
  passes: 3,
  knock: 15,
} as const;

export const PRISM = {
  health: 6,
  /** Steps that it must be left alone before it opens, and that it stays open. */
  guard: 110,
  open: 45,
  /** Steps at the start of its guard in which a touch is forgiven. */
  mercy: 25,
  /** The least and the most bearing from it to a shot that it lays. */
  shotOffset: [450, 750],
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
