/** Arithmetic that keeps to integers. */

export { clamp } from '../collision/exact.ts';

/** The quotient, rounded toward zero, and never −0. */
export function divide(dividend: number, divisor: number): number {
  return Math.trunc(dividend / divisor) + 0;
}

/** The remainder from 0 to `length` − 1, also of a negative value. */
export function wrap(value: number, length: number): number {
  return ((value % length) + length) % length;
}

/** The value `part` out of `whole` of the way from `from` to `to`. */
export function between(from: number, to: number, part: number, whole: number): number {
  return from + divide((to - from) * part, whole);
}
