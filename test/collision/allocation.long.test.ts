/** The promises about memory, each counted in bytes in a process of its own. */

import { expect, test } from 'vitest';
import { probe } from './probe.ts';

/** With one thread, the engine compiles after the same calls however busy the machine is. */
const FLAGS = ['--expose-gc', '--single-threaded', '--min-semi-space-size=16'];
/** The smallest thing that the engine allocates, a boxed number. */
const BOX = 16;

test.each(['over a range beside a long plain', 'anywhere in the range'])(
  '%s, a compiled yes-or-no test allocates nothing, while firstContact does',
  (world) => {
    const { tests, control } = probe(FLAGS, 'allocation-probe.ts', world);
    expect(control).toBeGreaterThan(BOX);
    expect(Object.keys(tests)).toContain('sweptPolygonHits');
    // Reading the heap's size costs a few hundred bytes, shared among all the calls.
    expect(Object.entries(tests).filter(([, bytes]) => bytes > BOX / 50)).toEqual([]);
  },
);

test('firstContact picks among a million pairs of edges that meet within a heap of 64 MB', () => {
  expect(probe(['--max-old-space-size=64'], 'memory-probe.ts')).toEqual({ numerator: 167, denominator: 500 });
});
