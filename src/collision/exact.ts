/**
 * The arithmetic under every test. No difference of coordinates here passes 2²⁵, so a cross or dot product
 * stays below 2⁵³ and a double holds it exactly. A product of two of those may not fit.
 */

/** The denominator is positive. */
export interface Fraction {
  readonly numerator: number;
  readonly denominator: number;
}

/** Positive if b points to the right of a on screen, and 0 if they are parallel. */
export function cross(ax: number, ay: number, bx: number, by: number): number {
  return ax * by - ay * bx;
}

export function dot(ax: number, ay: number, bx: number, by: number): number {
  return ax * bx + ay * by;
}

/** The wide path: whether a × b ≤ c × d, exactly, for safe integers. */
export function productAtMost(a: number, b: number, c: number, d: number): boolean {
  return BigInt(a) * BigInt(b) <= BigInt(c) * BigInt(d);
}

/** By Euclid's algorithm. Neither part may be negative. */
export function lowestTerms({ numerator, denominator }: Fraction): Fraction {
  let [divisor, rest] = [denominator, numerator];
  while (rest !== 0) [divisor, rest] = [rest, divisor % rest];
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

/** Rounding can merge two products but never swaps them, so only a tie between large ones needs BigInt. */
export function isLess(a: Fraction, b: Fraction): boolean {
  const [left, right] = [a.numerator * b.denominator, b.numerator * a.denominator];
  if (left !== right || Number.isSafeInteger(left)) return left < right;
  return !productAtMost(b.numerator, a.denominator, a.numerator, b.denominator);
}

/** The integer nearest to that share of a length, which may be negative. A half rounds away from zero. */
export function shareOf(length: number, { numerator, denominator }: Fraction): number {
  const halves = (2n * BigInt(Math.abs(length)) * BigInt(numerator)) / BigInt(denominator);
  return Math.sign(length) * Number((halves + 1n) / 2n);
}
