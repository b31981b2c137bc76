/** A smoke test in Firefox and WebKit, and proof that the rules give the same results there as in Node. */

import { expect, test } from '@playwright/test';
import { createBot } from '../../src/bots/index.ts';
import { Button, hashRun } from '../../src/game/index.ts';
import { LIVES, MODES, STAGES } from '../../src/game/run.ts';
import { bundle } from '../support/bundle.ts';
import { OTHER_BROWSERS } from '../support/other-browsers.ts';
import { playScript, recordScript } from '../support/script.ts';

const GAMES = STAGES.flatMap((stage) => MODES.map((mode) => ({ stage, mode, seed: 7 })));

/** A minute's buttons, step by step, and the hash that they end on in Node. */
function record(options) {
  const pattern = ({ steps }) => (steps % 50 < 9 ? Math.floor(steps / 50) % 32 : 0);
  const player = options.mode === 'arcade' ? createBot('human', 1) : pattern;
  const { run, script } = recordScript(options, player, 60);
  return { script, hash: hashRun(run) };
}

/** Runs in the browser. */
function replay({ createRun, step, hashRun }, options, script) {
  const run = createRun(options);
  for (const buttons of script) step(run, buttons);
  return hashRun(run);
}

for (const [name, launch] of Object.entries(OTHER_BROWSERS)) {
  test.describe(name, () => {
    let other;
    test.beforeAll(async () => {
      other = await launch();
    });
    test.afterAll(() => other?.close());
    const seen = (source) => expect.poll(() => other.evaluate(source), { timeout: 60_000 });

    for (const options of GAMES) {
      test(`${options.stage} ${options.mode} starts, plays as in Node, draws, and takes a key`, async ({
        baseURL,
      }) => {
        await other.open(`${baseURL}?${new URLSearchParams(options)}`);
        await seen('window.nearMiss?.run?.steps ?? 0').toBeGreaterThan(10);
        const shown = JSON.parse(await other.evaluate('JSON.stringify(nearMiss.run)'));
        expect(hashRun(shown)).toBe(hashRun(playScript(options, [], shown.steps)));

        const pixels = 'nearMiss.phaser.context.getImageData(0, 0, 240, 240).data.buffer';
        await seen(`new Set(new Uint32Array(${pixels})).size`).toBeGreaterThan(4);
        expect(await other.evaluate('nearMiss.screen')).toBe('play');

        await other.keyDown('z');
        await seen('nearMiss.run.held').toBe(Button.Fire);
        await other.keyUp('z');
        await seen('nearMiss.buttons').toBe(0);
      });
    }

    test('scripted runs of each stage and mode end on the same hash as in Node', async () => {
      const from = { section: 9, score: 0, lives: LIVES };
      const late = STAGES.map((stage) => ({ stage, mode: 'arcade', seed: 2 ** 32 - 1, from }));
      await other.open('about:blank');
      await other.evaluate(`${await bundle('src/game/index.ts', 'rules')} true`);
      for (const options of [...GAMES, ...late]) {
        const { script, hash } = record(options);
        const label = JSON.stringify(options);
        expect(await other.evaluate(`(${replay})(rules, ${label}, [${script}])`), label).toBe(hash);
      }
    });
  });
}
