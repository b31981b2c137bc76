import { expect, test } from 'vitest';
import { DEMO as comets } from '../../src/game/comets/index.ts';
import { DEMO as ridge } from '../../src/game/ridge/index.ts';
import { LIVES } from '../../src/game/run.ts';
import { decodeReplay, verifyReplay } from '../../src/replay/index.ts';

test.each(Object.entries({ comets, ridge }))(
  "the title's demo of %s still plays to its score, unhurt",
  (stage, text) => {
    const run = verifyReplay(decodeReplay(text));
    expect(run).toMatchObject({ stage, mode: 'arcade', lives: LIVES, over: false });
    expect(run.steps).toBeGreaterThan(15 * 60);
  },
);
