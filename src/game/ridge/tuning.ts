/** Every number that sets how Arcade Ridge plays. */

import { between } from '../integers.ts';
import { STEPS_PER_SECOND } from '../run.ts';

/** Positions are kept in 60ths of a pixel, so a speed in pixels a second is also one step's move. */
export const FINE = STEPS_PER_SECOND;

/** Speeds are in pixels a second. */
export const FLIGHT = {
  slow: 47,
  cruise: 75,
  fast: 110,
  /** Speed gained or lost in a step. */
  throttle: 2,
  climb: 60,
  /** Rate of climb gained or lost in a step. */
  pitch: 8,
  /** How fast an empty plane sinks, by itself and with Up held. */
  sink: 24,
  leastSink: 14,
  /** The highest row that the plane's centre reaches. */
  ceiling: 32,
  /** Pixels from the screen's left edge to the plane's centre. */
  screenX: 48,
} as const;

/** Lengths are in pixels. */
export const RANGE = {
  /** From one checkpoint to the next. */
  section: 640,
  sectionsPerRegion: 5,
  /** The level ground after a checkpoint, and the rows between which it lies. */
  shelf: 110,
  highestShelf: 176,
  lowestShelf: 208,
  /** The air over a shelf in a cave. */
  shelfHeadroom: 62,
  /** Where a new plane starts: past the checkpoint, and above its shelf. */
  startX: 4,
  startHeight: 26,
  /** The level ground that a first plane has before the first checkpoint. */
  runUp: 150,
  /** The share of its height that the Classic mountain keeps, in percent. */
  classicHeight: 28,
  /** Steps from a crash to the next plane. */
  wreckSteps: 54,
} as const;

export const SKIM = {
  /** Pixels of air round the hull within which rock pays, widest first, and the points for 10 px at cruise. */
  bands: [
    { gap: 12, pay: 4 },
    { gap: 7, pay: 8 },
    { gap: 3, pay: 16 },
  ],
  /** Pixels of skimming that raise the multiplier by one. */
  pixelsPerLevel: 150,
  maxMultiplier: 8,
  /** With no rock within this many pixels, the multiplier loses one every `drainSteps`. */
  openAir: 24,
  drainSteps: 42,
  /** How many times over the tight route of a fork pays. */
  tunnel: 3,
  lode: 3,
  /** Rows from a tunnel's middle within which the plane is in it. */
  tunnelReach: 20,
} as const;

/** Fuel is counted in steps of low flight. */
export const FUEL = {
  tank: 30 * STEPS_PER_SECOND,
  /** What is left at the warning. Up high it comes sooner, in time for the dive. */
  low: 9 * STEPS_PER_SECOND,
  lowUpHigh: 18 * STEPS_PER_SECOND,
  /** With no rock within this many pixels, a step burns `thinAirBurn`. */
  thinAir: 40,
  thinAirBurn: 3,
  /** Steps of thin air after which the plane counts as up high. */
  upHighAfter: 30,
  /** A can's radius, and its centre's height over the ground, in pixels. */
  canRadius: 5,
  canHeight: 11,
} as const;

export const CRATES = {
  most: 3,
  /** In pixels. */
  radius: 3,
  /** Pixels a second gained in a step, by crates and by falling rock. */
  gravity: 3,
  /** How much faster than the plane a crate starts downward, in pixels a second. */
  toss: 30,
  campWidth: 30,
  campHeight: 6,
  /** Points before the multiplier, and steps of fuel. */
  pay: 100,
  fuel: 4 * STEPS_PER_SECOND,
} as const;

export const STORM = {
  /** Pixels ahead of the plane at which a boulder works loose, and the steps that it shakes. */
  looseAt: 124,
  shakeSteps: 30,
  /** Pixels before an overhang where no gust lifts, so that a plane at the ceiling can still dive under it. */
  calm: 72,
} as const;

export const LANDING = {
  /** The section that is one long runway. */
  section: 25,
  /** Pixels into it: the touchdown mark, and where a plane still in the air is brought down. */
  mark: 210,
  lastChance: 320,
  /** Points for touching down on the mark, and those lost for each pixel off it. */
  pay: 5000,
  payPerPixel: 40,
  payPerPlane: 2500,
  parkedSteps: 5 * STEPS_PER_SECOND,
} as const;

/**
 * What gets harder: the two sections between which it does, its value at each, and the limit
 * that it nears from then on.
 */
// biome-ignore format: a table
const HARDNESS = {
  /** The steepest hillside, in percent. */
  slope: { sections: [0, 24], values: [48, 105], limit: 130 },
  /** The same on a cave's floor. It stops growing, as a steeper one would pinch the cave shut. */
  caveSlope: { sections: [10, 14], values: [71, 81], limit: 81 },
  /** The tallest spire, in pixels. */
  spire: { sections: [5, 24], values: [44, 64], limit: 76 },
  /** Pixels of air in a cave, under an arch or an overhang, and in the tight route of a fork. */
  cave: { sections: [10, 14], values: [56, 29], limit: 26 },
  arch: { sections: [15, 19], values: [31, 27], limit: 24 },
  tunnel: { sections: [17, 22], values: [29, 27], limit: 24 },
  /** The same, under an overhang where a gust blows. */
  squall: { sections: [20, 24], values: [28, 27], limit: 25 },
  /** Rows by which the way through a tunnel or under an overhang rises in its middle. */
  hump: { sections: [15, 24], values: [14, 16], limit: 19 },
  /** How fast a gust lifts or drops the plane, in pixels a second. */
  gust: { sections: [20, 24], values: [22, 30], limit: 35 },
  /** Steps of fuel in a can. */
  can: { sections: [0, 24], values: [480, 420], limit: 240 },
} as const;

export function hardness(what: keyof typeof HARDNESS, section: number): number {
  const { sections, values, limit } = HARDNESS[what];
  const [first, last] = sections;
  if (section > last) return between(values[1], limit, section - last, section + LANDING.section);
  return between(values[0], values[1], Math.max(0, section - first), last - first);
}
