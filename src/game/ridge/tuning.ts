/** The numbers that set how Arcade Ridge plays. The shapes of the land are in `landforms.ts` and `forks.ts`. */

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
  /** From one flag to the next. */
  section: 640,
  sectionsPerRegion: 5,
  /** The level ground after a flag, and the rows by which the seed may move it up or down. */
  shelf: 90,
  shelfPlay: 10,
  /** The air over a shelf in a cave, and over the floor where a cave forks. */
  shelfHeadroom: 70,
  cavern: 122,
  /** The rows between which the ground stays. */
  highestPeak: 60,
  deepestValley: 218,
  /** Where a new plane starts: past the flag, and above its shelf. */
  startX: 4,
  startHeight: 26,
  /** The level ground that a first plane has before the first flag. */
  runUp: 110,
  /** Steps from a crash to the next plane. */
  wreckSteps: 54,
} as const;

export const SKIM = {
  /** Pixels of air round the hull within which rock pays. */
  zone: 10,
  /** By `closeness`, from out of the zone to a razor's gap: points for 10 px at cruise, and fuel earned in a step. */
  pay: [0, 1, 4, 8, 16],
  fuel: [0, 0, 0, 2, 3],
  /** Pixels of skimming within a graded gap that raise the multiplier by one. */
  pixelsPerLevel: 200,
  /** With no rock within this many pixels, the multiplier loses one every `drainSteps`. */
  openAir: 20,
  drainSteps: 60,
  /** How many times over a golden tunnel pays, and the rows from its middle within which the plane is in it. */
  tunnel: 3,
  tunnelReach: 22,
} as const;

/** A pass is one approach to rock. Its least gap is graded. */
export const PASS = {
  /** The most pixels of air that each grade allows. */
  widest: { near: 7, close: 4, razor: 2 },
  /** Points at cruise, before the multiplier. */
  pay: { near: 20, close: 60, razor: 200 },
  /** The pixels of skimming that each counts as, toward the next multiplier. A razor raises it at once. */
  charge: { near: 40, close: 100 },
  /** A pass ends when the gap has grown by this many pixels, or after `longest` pixels of flight. */
  pullAway: 3,
  longest: 96,
  /** The fewest pixels of flight from one near miss to the next, so that jiggling earns no more of them. */
  spacing: 48,
  /** Steps without a razor in which a multiplier over the steady top loses one. */
  ebbSteps: 4 * STEPS_PER_SECOND,
} as const;

export const SCRAPE = {
  /** The steepest angle between the plane's path and the rock that is not a crash: 42°, as a slope in percent. */
  steepest: 90,
  /** A face steeper than this is a cliff, and any touch on it is head-on. */
  cliff: 200,
  /** Steps after the last touch in which the plane is slow and earns nothing, and a touch is the same scrape. */
  steps: 24,
  /** The shares of its speed and of the multiplier that the plane keeps, in percent. */
  speedKept: 70,
  multiplierKept: 50,
  /** Fuel lost when it begins, and in each step of touching. */
  fuel: 30,
  fuelPerStep: 44,
  /** How fast the rock throws the plane off, in pixels a second. */
  kick: 12,
} as const;

/** Fuel is counted in steps of low flight at cruise. */
export const FUEL = {
  tank: 30 * STEPS_PER_SECOND,
  /** What is left at the warning. Up high it comes sooner, in time for the dive. */
  low: 9 * STEPS_PER_SECOND,
  lowUpHigh: 18 * STEPS_PER_SECOND,
  /** What a step burns besides: at full throttle, and with no rock within `thinAir` pixels. */
  throttleBurn: 1,
  thinAirBurn: 2,
  thinAir: 40,
  /** Steps of thin air after which the plane counts as up high. */
  upHighAfter: 30,
  /** What a can holds at first. */
  can: 8 * STEPS_PER_SECOND,
  /** A can's radius, and its centre's height over the ground, in pixels. */
  canRadius: 5,
  canHeight: 14,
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
  fuel: 2 * STEPS_PER_SECOND,
} as const;

export const STORM = {
  /** Pixels ahead of the plane at which a boulder works loose, and the steps that it shakes. */
  looseAt: 124,
  shakeSteps: 30,
  /** Pixels before an overhang where no gust lifts, so that a plane at the ceiling can still dive under it. */
  calm: 72,
} as const;

export const LANDING = {
  /** The section of Arcade's course that is one long runway. */
  section: 25,
  /** Pixels into it: the touchdown mark, and where a plane still in the air is brought down, for no bonus. */
  mark: 210,
  lastChance: 320,
  /** Points for touching down on the mark, those lost for each pixel off it, and those for each plane left. */
  pay: 5000,
  payPerPixel: 40,
  payPerPlane: 2500,
  /** Meeting the runway faster than this, in pixels a second, is a hard landing and pays half. */
  gentle: 44,
  parkedSteps: 5 * STEPS_PER_SECOND,
} as const;

/**
 * What gets harder: the two sections between which it does, its value at each, and the limit
 * that it nears from then on.
 */
// biome-ignore format: a table
const HARDNESS = {
  /** The steepest hillside, in percent. */
  slope: { sections: [0, 23], values: [55, 100], limit: 104 },
  /** The tallest spire, in pixels. */
  spire: { sections: [5, 24], values: [45, 65], limit: 76 },
  /** Pixels of air in a cave, under an overhang, and in a golden tunnel. */
  cave: { sections: [10, 14], values: [58, 41], limit: 37 },
  overhang: { sections: [15, 24], values: [38, 30], limit: 29 },
  tunnel: { sections: [5, 24], values: [42, 28], limit: 26 },
  /** Rows by which the way through a tunnel or under an overhang rises in its middle. */
  hump: { sections: [5, 24], values: [6, 12], limit: 13 },
  /** How fast a gust lifts or drops the plane, in pixels a second. */
  gust: { sections: [20, 24], values: [22, 27], limit: 29 },
  /** Steps of fuel in a can. */
  can: { sections: [0, 24], values: [FUEL.can, 360], limit: 240 },
} as const;

export function hardness(what: keyof typeof HARDNESS, section: number): number {
  const { sections, values, limit } = HARDNESS[what];
  const [first, last] = sections;
  if (section > last) return between(values[1], limit, section - last, section + LANDING.section);
  return between(values[0], values[1], Math.max(0, section - first), last - first);
}
