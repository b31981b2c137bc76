import { expect, test } from 'vitest';
import { isLess, signOfSum } from '../../src/collision/exact.ts';
import { compareTimes, fractionTime, rootTime } from '../../src/collision/time.ts';

const over = (numerator, denominator) => ({ numerator, denominator });

test('two times whose cross products round to the same double are still put in order', () => {
  const n = 2 ** 40;
  const [earlier, later] = [over(n - 1, n), over(n, n + 1)];
  expect(earlier.numerator * later.denominator).toBe(later.numerator * earlier.denominator);
  expect([isLess(earlier, later), isLess(later, earlier)]).toEqual([true, false]);
});

test.each([1, 2 ** 40])('a time is not less than itself in other terms, with parts of about %i', (n) => {
  expect(isLess(over(n, 3 * n), over(2 * n, 6 * n))).toBe(false);
});

test('a sum of two roots has its true sign, also where doubles make it 0', () => {
  // 26,102,926,097² − 2 × 18,457,556,052² = 1
  const [p, q] = [26_102_926_097, 18_457_556_052];
  expect(p * p).toBe(2 * q * q);
  expect([signOfSum(p, 1, -q, 2), signOfSum(-p, 1, q, 2), signOfSum(2 * q, 2, -q, 8)]).toEqual([1, -1, 0]);
});

test('a fraction just short of a part is rounded down, though its double is whole', () => {
  const [numerator, denominator] = [2 ** 46 - 2 ** 22 - 1, 2 ** 46 - 1];
  expect((numerator * 2 ** 24) / denominator).toBe(2 ** 24 - 1);
  expect(fractionTime(numerator, denominator).parts).toBe(2 ** 24 - 2);
});

test('times with roots are ordered exactly, within one part', () => {
  // (1000 − √2) ÷ 2⁴⁰, the same in other terms, and fractions on either side.
  const time = rootTime(1000, 2 ** 40, 1, 2, 0);
  const others = [
    fractionTime(998, 2 ** 40),
    rootTime(2000, 2 ** 41, 2, 2, 0),
    fractionTime(999, 2 ** 40),
    fractionTime(1001, 2 ** 40),
  ];
  expect(others.map((other) => compareTimes(time, other))).toEqual([1, 0, -1, -1]);
  expect(others.map((other) => compareTimes(other, time))).toEqual([-1, 0, 1, 1]);
});
