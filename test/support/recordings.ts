/** Runs recorded in Node, and their buttons pressed again in a browser. */

import { createBot } from '../../src/bots/index.ts';
import { createDriver, driveTo } from '../../src/game/driver.ts';
import { createRun } from '../../src/game/index.ts';
import { createTape } from '../../src/game/tape.ts';
import { encodeReplay } from '../../src/replay/index.ts';

/** Plays `source` for at most `steps` steps. Returns the run, its tape and its replay's text. */
export function recordRun(options, steps, source = createBot('human', 1)) {
  const run = createRun(options);
  const tape = createTape(run);
  driveTo(createDriver(run, source, { tape }), steps);
  return { run, tape, text: encodeReplay({ options, buttons: tape.buttons, score: run.score }) };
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
