import { expect, test } from 'vitest';
import { compareProducts, signOfSum } from '../../src/collision/exact.ts';
import { compareTimes, fractionTime, rootTime } from '../../src/collision/time.ts';

test('two products that round to the same double are still put in order', () => {
  const n = 2 ** 40;
  expect((n - 1) * (n + 1)).toBe(n * n);
  expect([compareProducts(n - 1, n + 1, n, n), compareProducts(n, n, n - 1, n + 1)]).toEqual([-1, 1]);
});

test.each([1, 2 ** 40])('a product equals itself in other terms, with factors of about %i', (n) => {
  expect(compareProducts(n, 6 * n, 2 * n, 3 * n)).toBe(0);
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
