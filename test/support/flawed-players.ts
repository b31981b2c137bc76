/** Players that have one known flaw each, and the debrief of a run by one. */

import { daring } from '../../src/bots/comets/goals.ts';
import { createPlayer } from '../../src/bots/comets/player.ts';
import { createBot } from '../../src/bots/index.ts';
import { PRACTISED } from '../../src/bots/limits.ts';
import { createPilot } from '../../src/bots/ridge/pilot.ts';
import { FINE, SCORE, UFO } from '../../src/game/comets/index.ts';
import { createDriver, driveTo } from '../../src/game/driver.ts';
import { Button, createRun } from '../../src/game/index.ts';
import { createTape } from '../../src/game/tape.ts';
import { openAccount, sumUp } from '../../src/progress/debrief/index.ts';

const SHARP = { ...PRACTISED, delay: 0, error: 0, blur: { bearing: 0, height: 0 } };

/** A Comets player who takes the shield to be `pixels` wider than it is. */
const keepingOff = (pixels) => (seed) => {
  const goal = daring(PRACTISED);
  const isClose = (target, range) => range < (UFO.radius + target.radius + pixels) * FINE;
  const pass = (target, range, ...rest) =>
    goal.pass(target, range, ...rest) - (isClose(target, range) && target.kind !== 'pod' ? 1500 : 0);
  return createPlayer(seed, PRACTISED, { ...goal, pass });
};

/** A sharp pilot who, every five seconds, lets the plane settle on the rock if it is skimming. */
function scraping(seed) {
  const pilot = createBot('human', seed, SHARP);
  let due = 300;
  let scrapes = 0;
  return (run) => {
    const buttons = pilot(run);
    if (run.scrapes > scrapes) [scrapes, due] = [run.scrapes, run.steps + 300];
    const settles = run.steps >= due && run.gap !== null && run.gap <= 3 && Math.abs(run.flight.descent) < 16;
    return settles ? (buttons & ~Button.Up) | Button.Down : buttons;
  };
}

function slow(seed) {
  const pilot = createBot('human', seed, SHARP);
  return (run) => (pilot(run) & ~Button.Right) | Button.Left;
}

/** `told` is the advice that names the flaw. */
export const FLAWED = [
  { flaw: 'early', stage: 'comets', told: 'early', create: (seed) => createBot('careful', seed) },
  { flaw: 'timid', stage: 'comets', told: 'timid', create: keepingOff(SCORE.gaps.close + 6) },
  {
    flaw: 'timid',
    stage: 'ridge',
    told: 'wide',
    create: (seed) =>
      createPilot({ greed: 1, margin: 14, fear: 3, calm: 60, thrift: 30_000 }, seed, PRACTISED),
  },
  { flaw: 'scraping', stage: 'ridge', told: 'scrape', create: scraping },
  { flaw: 'slow', stage: 'ridge', told: 'slow', create: slow },
];

/** Plays for at most `seconds`, and returns the run's account with its tape. */
export function accountOf(options, player, seconds = 60) {
  const run = createRun(options);
  const [tape, { account, follow }] = [createTape(run), openAccount(run)];
  driveTo(createDriver(run, player, { tape }), 60 * seconds, follow);
  return Object.assign(account, { tape });
}

/** The whole debrief at once. */
export function debriefOf(own, rival, columns) {
  const passes = sumUp(own, rival, columns);
  let pass = passes.next();
  while (!pass.done) pass = passes.next();
  return pass.value;
}
