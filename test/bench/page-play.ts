/** Busy play for the page benchmark. A bot plays in Node, and the page replays its keys step by step. */

import { createBot } from '../../src/bots/index.ts';
import { hashRun } from '../../src/game/index.ts';
import { LIVES } from '../../src/game/run.ts';
import { KEYS } from '../../src/tools/bot-playback.ts';
import { choose, plantSave, saveAt } from '../support/page.ts';
import { playScript, recordScript } from '../support/script.ts';
import { callIn } from './page-meter.ts';

/** The first seed on which the `human` bot lasts `seconds` from that section, and its buttons. */
export function recordPlay(stage, section, seconds) {
  for (let seed = 1; seed <= 100; seed++) {
    const options = { stage, mode: 'arcade', seed, from: { section, score: 0, lives: LIVES } };
    const bot = createBot('human', seed);
    // No key can be down for the first step, as a menu is open until then.
    const { run, script } = recordScript(options, (now) => (now.steps > 0 ? bot(now) : 0), seconds);
    if (!run.over) return { options, script };
  }
  throw new Error(`The bot never lasted ${seconds} s from section ${section} of ${stage}`);
}

/** Runs in the browser. A step ends by setting `held`, which is the moment to press the next step's keys. */
function pressKeys(script, keys) {
  const { run } = window.nearMiss;
  if (run.steps > 0) throw new Error('The run began before its keys were ready');
  let held = 0;
  function prepare(buttons) {
    held = buttons;
    const next = script[run.steps] ?? 0;
    for (const [button, code] of keys) {
      if ((held ^ next) & button)
        dispatchEvent(new KeyboardEvent(next & button ? 'keydown' : 'keyup', { code }));
    }
  }
  Object.defineProperty(run, 'held', { get: () => held, set: prepare });
}

/** Starts the recorded run as a player would: through Continue, with real keys, which also start the sound. */
export async function startPlay(page, url, { options: { stage, seed, from }, script, xray }) {
  await plantSave(page, saveAt(stage, from.section, { seed }));
  await page.goto(url);
  await page.waitForFunction('window.nearMiss?.screen === "title"');
  await choose(page, 'Continue');
  await page.keyboard.press('Escape');
  if (xray) await choose(page, 'X-ray');
  await callIn(page, pressKeys, script, KEYS);
  await page.keyboard.press('Escape');
  await page.waitForFunction('nearMiss.run.steps > 0');
}

/** Throws unless the page is still playing the very run that was recorded. */
export async function checkPlay(page, { options, script }) {
  const [screen, shown] = JSON.parse(await page.evaluate('JSON.stringify([nearMiss.screen, nearMiss.run])'));
  const run = playScript(options, script, shown.steps);
  if (screen !== 'play' || hashRun(shown) !== hashRun(run)) {
    throw new Error(`The page left the recorded run ${JSON.stringify(options)} by step ${shown.steps}`);
  }
}
