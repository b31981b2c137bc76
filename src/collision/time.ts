/**
 * An instant of a sweep, from 0 to 1, held exactly. A corner meets an edge at a fraction, and a disc at
 * (a − √b) ÷ c. Doubles with an error bound settle nearly every question about one, and BigInt the rest.
 */

import { compareProducts, type Fraction, rootOf, wideRoot, wideSignOfSum } from './exact.ts';

/** The parts into which a hit's `time` divides its sweep. */
export const WHOLE_SWEEP = 2 ** 24;

/** The share of a result by which one rounding of a double can change it. */
const ROUNDING = 1 / 2 ** 53;
/**
 * The error in a − √b, as a share of a, which is at least √b. Two products and a difference that keeps half of
 * them put b out by 5 roundings, and so √b by 3. `rootOf` adds 8, and the two sums and the quotient after it 3.
 */
const ROOT_ERROR = (3 + 8 + 3) * ROUNDING;
/** `parts` is up to 1 short of the true time. Multiplying it, below `WHOLE_SWEEP`, and adding to that round twice. */
const PARTS_ERROR = 1 + 2 * WHOLE_SWEEP * ROUNDING;
/** The error, in parts, of the 5 roundings on the way to a place within ±2²⁵. */
const PLACE_ERROR = 5 * 2 ** 25 * WHOLE_SWEEP * ROUNDING;
/** Below this, a double holds b exactly, and its root's square too. */
const EXACT_SQUARES = 2 ** 52;

/** (numerator − √b) ÷ denominator. As b may not fit a double, it is kept as reach² × length2 − offset². */
export interface Time extends Fraction {
  /** 0 if the time is a plain fraction. */
  readonly reach: number;
  readonly length2: number;
  readonly offset: number;
  /** About √b × `WHOLE_SWEEP`. It is kept when a whole root has gone into the numerator. */
  root: number;
  /** The time in parts of `WHOLE_SWEEP`, rounded down. */
  parts: number;
}

export function fractionTime(numerator: number, denominator: number): Time {
  const rounded = Math.floor((numerator * WHOLE_SWEEP) / denominator);
  const parts = compareProducts(rounded, denominator, numerator, WHOLE_SWEEP) > 0 ? rounded - 1 : rounded;
  return { numerator, denominator, reach: 0, length2: 0, offset: 0, root: 0, parts };
}

/** (a − √(reach² × length2 − offset²)) ÷ c, which must lie from 0 to 1. */
export function rootTime(a: number, c: number, reach: number, length2: number, offset: number): Time {
  const time = { numerator: a, denominator: c, reach, length2, offset, root: 0, parts: 0 };
  const square = reach * reach * length2;
  let b = square - offset * offset;
  // Near a tangent, the subtraction cancels the digits that were right.
  if (2 * b < square && !Number.isSafeInteger(square)) b = Number(radicand(time));
  const root = Math.floor(rootOf(b * WHOLE_SWEEP * WHOLE_SWEEP));
  const whole = Math.floor((root + WHOLE_SWEEP / 2) / WHOLE_SWEEP);
  if (b < EXACT_SQUARES && whole * whole === b) {
    const fraction = fractionTime(a - whole, c);
    fraction.root = whole * WHOLE_SWEEP;
    return fraction;
  }
  // `root` was also rounded down, by less than 1.
  const error = 1 + a * WHOLE_SWEEP * ROOT_ERROR;
  const least = Math.floor((a * WHOLE_SWEEP - root - error) / c);
  const most = Math.floor((a * WHOLE_SWEEP - root + error) / c);
  time.root = root;
  time.parts = least === most ? least : floorAt(time, 0n, BigInt(WHOLE_SWEEP), 1n);
  return time;
}

/** Negative if s is the earlier, and 0 only if they are the very same instant. */
export function compareTimes(s: Time, t: Time): number {
  if (s.parts !== t.parts) return s.parts - t.parts;
  if (s.reach + t.reach === 0) return compareProducts(s.numerator, t.denominator, t.numerator, s.denominator);
  // Over one denominator, s − t is k + √q − √p.
  const [sc, tc] = [BigInt(s.denominator), BigInt(t.denominator)];
  const k = BigInt(s.numerator) * tc - BigInt(t.numerator) * sc;
  const [p, q] = [radicand(s) * tc * tc, radicand(t) * sc * sc];
  return wideSignOfSum(k, 1n, 1n, q) < 0 ? -1 : wideSignOfSum(k * k + q - p, 1n, 2n * k, q);
}

/**
 * The integer nearest to length × (start + rate × time) ÷ whole. A half rounds the way that `length` points.
 * The result must lie within ±2²⁵.
 */
export function nearestAt(time: Time, length: number, start: number, rate: number, whole: number): number {
  const size = Math.abs(length);
  const estimate = (size * (start * WHOLE_SWEEP + rate * time.parts)) / whole + WHOLE_SWEEP / 2;
  const error = PLACE_ERROR + (PARTS_ERROR * size * Math.abs(rate)) / whole;
  let nearest = Math.floor((estimate - error) / WHOLE_SWEEP);
  if (nearest !== Math.floor((estimate + error) / WHOLE_SWEEP)) {
    const [twice, wide] = [BigInt(2 * size), BigInt(whole)];
    nearest = floorAt(time, twice * BigInt(start) + wide, twice * BigInt(rate), 2n * wide);
  }
  return (length < 0 ? -nearest : nearest) | 0;
}

/** (start + rate × time) ÷ whole, rounded down. */
function floorAt(time: Time, start: bigint, rate: bigint, whole: bigint): number {
  const square = rate * rate * radicand(time);
  const root = wideRoot(square);
  const rootUp = root * root === square ? root : root + 1n;
  const c = BigInt(time.denominator);
  const above = start * c + rate * BigInt(time.numerator) + (rate < 0n ? root : -rootUp);
  const below = whole * c;
  return Number(above / below) - Number(above % below < 0n);
}

function radicand({ reach, length2, offset }: Time): bigint {
  return reach === 0 ? 0n : BigInt(reach * reach) * BigInt(length2) - BigInt(offset) * BigInt(offset);
}
