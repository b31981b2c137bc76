/** Whole runs, in which no two messages may meet. */

import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/index.ts';
import { createRun, step, TRIALS } from '../../src/game/index.ts';
import { STAGES } from '../../src/game/run.ts';
import { addRunView } from '../../src/views/run-view.ts';
import { createScene } from '../support/screen.ts';

const ASIDES = { notice: '★ Both Barrels', hint: 'BACK  Restart' };

const overlap = (a, b) =>
  a.x < b.x + b.width &&
  b.x < a.x + a.width &&
  Math.abs(a.y - b.y) < (a.y < b.y ? a : b).bitmap.height * 0.75;

describe.each(STAGES)('in %s', (stage) => {
  const from = stage === 'comets' ? { from: { section: 4, score: 0, lives: 3 } } : {};

  test.each([
    { stage, mode: 'lesson' },
    { stage, mode: 'arcade', seed: 2, ...from },
    { stage, mode: 'trial', trial: TRIALS.find((trial) => trial.stage === stage).id },
  ])('no words overlap in $mode, with a rival, a notice and a hint', (options) => {
    const [run, bot] = [createRun(options), createBot('human', 1)];
    const scene = createScene();
    const view = addRunView(scene, run, { hud: true });
    const overlaps = new Set();
    view.setGhost({ ...structuredClone(run), score: 1_234_567 }, 'WWWWWWWWWWWW');
    while (!run.over && run.steps < 2400) {
      view.react(step(run, bot(run)));
      view.tick();
      if (run.steps % 12 !== 0) continue;
      view.tell(run.steps % 24 === 0 ? ASIDES : { ...ASIDES, notice: '' });
      view.draw(false);
      const labels = scene.labels();
      for (const [i, a] of labels.entries())
        for (const b of labels.slice(0, i)) if (overlap(a, b)) overlaps.add(`${a.text} | ${b.text}`);
    }
    expect([...overlaps]).toEqual([]);
  });
});
