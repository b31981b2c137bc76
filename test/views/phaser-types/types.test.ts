import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

// Phaser's own types would take the place of ours, so they are checked in a program of their own.
test("our types of Phaser agree with Phaser's own", () => {
  const { status, stdout } = spawnSync('npx tsc -p test/views/phaser-types', {
    shell: true,
    encoding: 'utf8',
  });
  expect([stdout, status]).toEqual(['', 0]);
}, 60_000);
