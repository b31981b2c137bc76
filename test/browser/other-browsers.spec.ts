/** A smoke test in Firefox and WebKit, and proof that replays play in each browser as they do in Node. */

import { expect, test } from '@playwright/test';
import { Button, hashRun, TRIALS } from '../../src/game/index.ts';
import { LIVES, MAX_SEED, STAGES } from '../../src/game/run.ts';
import { decodeReplay, encodeReplay, verifyReplay } from '../../src/replay/index.ts';
import { bundle } from '../support/bundle.ts';
import { OTHER_BROWSERS } from '../support/other-browsers.ts';
import { playScript, recordScript } from '../support/script.ts';
import { storedReplays } from '../support/stored-replays.ts';

const GAMES = STAGES.flatMap((stage) => ['arcade', 'classic'].map((mode) => ({ stage, mode, seed: 7 })));

/** A minute of every button in turn, in each mode that has no ace, and from a late checkpoint. */
function scriptedReplays() {
  const pattern = ({ steps }) => (steps % 50 < 9 ? Math.floor(steps / 50) % 32 : 0);
  const from = { section: 9, score: 0, lives: LIVES };
  const more = STAGES.flatMap((stage) => [
    { stage, mode: 'lesson' },
    { stage, mode: 'arcade', seed: MAX_SEED, from },
  ]);
  return [...GAMES, ...more].map((options) => {
    const { run, script } = recordScript(options, pattern, 60);
    return [JSON.stringify(options), encodeReplay({ options, buttons: script, score: run.score })];
  });
}

const REPLAYS = {
  'stored replays': () => STAGES.flatMap(storedReplays).map((text) => [text.slice(0, 24), text]),
  "the trials' ace runs": () => TRIALS.map(({ id, ace }) => [id, ace]),
  'scripted runs': scriptedReplays,
};

/** Runs in Node and in each browser. Returns the whole state at the end, and the replay written again. */
function play(replays, text) {
  const replay = replays.decodeReplay(text);
  return JSON.stringify([replays.verifyReplay(replay), replays.encodeReplay(replay)]);
}

let script;
test.beforeAll(async () => {
  script = await bundle('src/replay/index.ts', 'replays');
});

async function expectAsInNode(evaluate, list) {
  expect(list.length).toBeGreaterThan(0);
  await evaluate(`${script} true`);
  for (const [name, text] of list) {
    const inNode = play({ decodeReplay, encodeReplay, verifyReplay }, text);
    expect(await evaluate(`(${play})(replays, ${JSON.stringify(text)})`), name).toBe(inNode);
  }
}

for (const [kind, list] of Object.entries(REPLAYS)) {
  test(`Chromium plays ${kind} as Node does`, ({ page }) =>
    expectAsInNode((source) => page.evaluate(source), list()));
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

    for (const [kind, list] of Object.entries(REPLAYS)) {
      test(`it plays ${kind} as Node does`, async () => {
        await other.open('about:blank');
        await expectAsInNode(other.evaluate, list());
      });
    }
  });
}
