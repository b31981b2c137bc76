/** Where a crowded band is cut. No answer depends on it, but a query's cost and the index's size do. */

import { expect, test } from 'vitest';
import { Columns } from '../../src/collision/columns.ts';
import { LIMIT } from './arbitraries.ts';

const six = (left, right) => Array.from({ length: 6 }, () => ({ left, right }));

/** Six long edges from 0 make the first band wide. Six short ones start at 10, and one more at 20. */
const columnsWhenShortOnesEndAt = (end) =>
  new Columns([...six(0, LIMIT), ...six(10, end), { left: 20, right: 21 }], 0, LIMIT);

test('a crowded band is cut at corners, each of which belongs to the column on its right', () => {
  const columns = columnsWhenShortOnesEndAt(19);
  expect([9, 10, 19, 20].map((x) => columns.columnAt(x))).toEqual([0, 1, 1, 2]);
});

test('no cut is made that more edges reach than started in the column before it', () => {
  const columns = columnsWhenShortOnesEndAt(20);
  expect([9, 10, 19, 20].map((x) => columns.columnAt(x))).toEqual([0, 1, 1, 1]);
});
