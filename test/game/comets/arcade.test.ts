import { expect, test } from 'vitest';
import { hashRun } from '../../../src/game/index.ts';
import { atWave, play } from '../../support/comets-arena.ts';
import { stage } from '../../support/comets-players.ts';

test('a scripted run from the start, each boss and endless play ends on its pinned hash', () => {
  const hashes = [1, 5, 10, 15, 19].map((wave) => {
    const run = atWave(wave, 7);
    play(run, ({ over }) => over, stage.blind['random, 4% of steps'](wave));
    return hashRun(run);
  });
  expect(hashes).toMatchInlineSnapshot(`
    [
      1919690700,
      1028599840,
      386420569,
      450923999,
      3499614821,
    ]
  `);
});
