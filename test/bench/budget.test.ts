import { expect, test } from 'vitest';
import { faultsOf } from './budget.ts';

test('stock Phaser fails the size check, for its weight and for its physics', () => {
  expect(faultsOf(['node_modules/phaser/dist/phaser.min.js'])).toEqual([
    expect.stringContaining('over the budget of 250 kB'),
    expect.stringContaining('holds a physics engine'),
  ]);
});
