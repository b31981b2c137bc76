/** Runs recorded in Node, and their buttons pressed again in a browser. */

import { createBot } from '../../src/bots/index.ts';
import { createDriver, driveTo } from '../../src/game/driver.ts';
import { createRun } from '../../src/game/index.ts';
import { createTape } from '../../src/game/tape.ts';
import { createTally, tallyStep } from '../../src/progress/medals.ts';
import { encodeReplay } from '../../src/replay/index.ts';

/** Plays `source` for at most `steps` steps. Returns the run, its tape and its replay's text. */
export function recordRun(options, steps, source = createBot('human', 1)) {
  const run = createRun(options);
  const tape = createTape(run);
  driveTo(createDriver(run, source, { tape }), steps);
  return { run, tape, text: encodeReplay({ options, buttons: tape.buttons, score: run.score }) };
}

/** Seed 5 of Comets, as a bot plays it, up to the step that wins this medal. */
export function recordMedal(id) {
  const run = createRun({ stage: 'comets', mode: 'arcade', seed: 5 });
  const [tape, tally] = [createTape(run), createTally(true)];
  const driver = createDriver(run, createBot('human', 1), { tape });
  while (!tallyStep(tally, run, driver.step()).some((medal) => medal.id === id))
    if (run.over) throw new Error(`The bot did not win ${id}`);
  return { run, tape };
}

/** Plays the page's run by keyboard, with one mask for each step from its start, up to step `until`. */
export function pressButtons(page, buttons, until = buttons.length) {
  return page.evaluate(
    ([masks, last]) => {
      const { run, phaser } = window.nearMiss;
      const codes = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Space'];
      let held = 0;
      function hold(mask) {
        for (const [bit, code] of codes.entries()) {
          const type = (mask >> bit) & 1 ? 'keydown' : 'keyup';
          if (((mask ^ held) >> bit) & 1)
            document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
        }
        held = mask;
      }
      while (run.steps < last && !run.over) {
        if (window.nearMiss.screen !== 'play') throw new Error(`The screen is ${window.nearMiss.screen}`);
        hold(masks[run.steps]);
        phaser.headlessStep(0, 1000 / 60);
      }
      hold(0);
    },
    [Array.from(buttons), until],
  );
}
