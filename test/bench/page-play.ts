/** Busy play for the page benchmark. A bot races a ghost in Node, and the page replays its keys step by step. */

import { createBot } from '../../src/bots/index.ts';
import { hashRun } from '../../src/game/index.ts';
import { LIVES, STAGES } from '../../src/game/run.ts';
import { addDays, dailySeed } from '../../src/progress/daily.ts';
import { withRecords } from '../../src/progress/records.ts';
import { encodeReplay } from '../../src/replay/index.ts';
import { KEYS } from '../../src/tools/bot-playback.ts';
import { choose, plantSave } from '../support/page.ts';
import { entry, heavySave, waitingRun } from '../support/saves.ts';
import { playScript, recordScript } from '../support/script.ts';
import { callIn } from './page-meter.ts';

/** The steps already played when the run is continued. No key is down in them, nor in the one after. */
const HEAD_START = 1;

function record(options, botSeed, seconds) {
  const bot = createBot('human', botSeed);
  return recordScript(options, (now) => (now.steps > HEAD_START ? bot(now) : 0), seconds);
}

const textOf = (options, buttons) =>
  encodeReplay({ options, buttons, score: playScript(options, buttons, buttons.length).score });

/** The first seed on which two `human` bots both last `seconds` from that section: one plays, one is the ghost. */
export function recordPlay(stage, section, seconds) {
  for (let seed = 1; seed <= 100; seed++) {
    const options = { stage, mode: 'arcade', seed, from: { section, score: 0, lives: LIVES } };
    const player = record(options, seed, seconds);
    const ghost = player.run.over ? player : record(options, seed + 100, seconds);
    if (!ghost.run.over) return { options, script: player.script, rival: textOf(options, ghost.script) };
  }
  throw new Error(`Two bots never lasted ${seconds} s from section ${section} of ${stage}`);
}

/** Every table full, and both stages' dailies for the last three years. */
export function veteranSave(today = '2027-03-04') {
  const days = Array.from({ length: 3 * 365 }, (_, ago) => addDays(today, -ago));
  return STAGES.reduce((save, stage) => {
    const runOn = (day) => ({
      seed: dailySeed(stage, day),
      date: `${day}T09:00:00.000Z`,
      playedOn: day,
      day,
    });
    return withRecords(save, stage, { daily: days.map((day) => entry(54_321, runOn(day))) });
  }, heavySave(today));
}

/** Runs in the browser. A step ends by setting `held`, which is the moment to press the next step's keys. */
function pressKeys(script, keys, headStart) {
  const { run } = window.nearMiss;
  if (run.steps !== headStart) throw new Error('The run went on before its keys were ready');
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

/** Starts the race through Continue, with `save` in storage. Real keys start the sound. */
export async function startPlay(page, url, { options, script, rival }, save) {
  const waiting = waitingRun(options.seed, { stage: options.stage, ...options.from });
  const replay = textOf(options, script.slice(0, HEAD_START));
  const recording = { mode: 'arcade', replay, chosenSeed: true, continued: true, rival };
  await plantSave(page, { ...save, unfinished: [{ ...waiting, recording }] });
  await page.goto(url);
  await page.waitForFunction('window.nearMiss?.phaser.scene.isActive("demo")');
  await choose(page, 'Continue');
  await page.waitForFunction('nearMiss.screen === "play"');
  await page.keyboard.press('Escape');
  await callIn(page, pressKeys, script, KEYS, HEAD_START);
  await page.keyboard.press('Escape');
  await page.waitForFunction(`nearMiss.run.steps > ${HEAD_START}`);
}

/** Throws unless the page is still playing the very run that was recorded, beside its ghost. */
export async function checkPlay(page, { options, script }) {
  const [screen, shown, ghost] = JSON.parse(
    await page.evaluate('JSON.stringify([nearMiss.screen, nearMiss.run, nearMiss.ghost])'),
  );
  const run = playScript(options, script, shown.steps);
  if (screen !== 'play' || hashRun(shown) !== hashRun(run) || ghost?.steps !== shown.steps) {
    throw new Error(`The page left the recorded race ${JSON.stringify(options)} by step ${shown.steps}`);
  }
}
