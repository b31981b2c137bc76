/** Has the real page play a bot's run, a frame at a time. The bot plays in Node, and the page gets its keys. */

import type { Page } from '@playwright/test';
import { createBot } from '../bots/index.ts';
import type { Limits } from '../bots/limits.ts';
import { Button, createRun, type Run, type RunOptions, step } from '../game/index.ts';

export const KEYS: readonly (readonly [number, string])[] = [
  [Button.Up, 'ArrowUp'],
  [Button.Down, 'ArrowDown'],
  [Button.Left, 'ArrowLeft'],
  [Button.Right, 'ArrowRight'],
  [Button.Fire, 'Space'],
];

type Frame = (time: number, milliseconds: number) => void;

/** What the page's `window.nearMiss` offers during play. */
declare const nearMiss: {
  readonly run: Run;
  readonly buttons: number;
  readonly phaser: { readonly loop: { stop(): void }; step: Frame; headlessStep: Frame };
};

/** The `human` bot's buttons for each step, until `done` holds or the run is over. */
export function recordBot(
  options: RunOptions,
  done: (run: Run) => boolean,
  limits?: Limits,
): { run: Run; script: number[] } {
  const [run, bot] = [createRun(options), createBot('human', options.seed ?? 0, limits)];
  const script: number[] = [];
  while (!run.over && !done(run)) {
    // A key that is down as the count-in ends would not count as pressed.
    const buttons = run.steps > 0 ? bot(run) : 0;
    script.push(buttons);
    step(run, buttons);
  }
  return { run, script };
}

/** Stops the page's own clock, and plays the script up to step `until`. Only `drawn` frames reach the canvas. */
export async function playTo(page: Page, script: number[], until: number, drawn = true): Promise<void> {
  await page.evaluate(
    (given) => {
      const { run, phaser } = nearMiss;
      phaser.loop.stop();
      for (let stalled = 0; run.steps < given.until && !run.over; stalled++) {
        if (stalled > 600) throw new Error(`The run is stuck at step ${run.steps}`);
        const [before, wanted] = [run.steps, given.script[run.steps] ?? 0];
        for (const [button, code] of given.keys.filter(([bit]) => (nearMiss.buttons ^ wanted) & bit))
          dispatchEvent(new KeyboardEvent(wanted & button ? 'keydown' : 'keyup', { code }));
        phaser[given.drawn ? 'step' : 'headlessStep'](0, 1000 / 60);
        if (run.steps > before) stalled = 0;
      }
    },
    { script, until, drawn, keys: KEYS },
  );
}
