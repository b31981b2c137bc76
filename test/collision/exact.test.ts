import { expect, test } from 'vitest';
import { isLess } from '../../src/collision/exact.ts';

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
