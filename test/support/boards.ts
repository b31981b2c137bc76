/** Runs for boards, with any score: the rules of a board take a score as checked. */

import { TRIALS } from '../../src/game/index.ts';
import { createAttempt } from '../../src/progress/attempt.ts';
import { withEnd } from '../../src/progress/filing.ts';
import { joinBoards } from '../../src/progress/joining.ts';
import { racersOn } from '../../src/progress/rivals.ts';
import { trialOptions } from '../../src/progress/trials.ts';
import { encodeReplay, runId } from '../../src/replay/index.ts';

export const SEED = { stage: 'ridge', mode: 'arcade', seed: 7 };
export const TRIAL = trialOptions(TRIALS[0]);
export const MADE = { stage: TRIAL.stage, mode: 'course', course: { ...TRIALS[0].course, name: 'Made' } };

/** A moment of one day, so many minutes in. */
export const at = (minutes) => new Date(Date.UTC(2027, 2, 4, 10, minutes)).toISOString();

/** Runs of one score have the same buttons. */
const buttonsFor = (score) => [...score.toString(32)].map((digit) => Number.parseInt(digit, 32));

/** A checked run from a link: a finish, where the course has one. */
export function arrival(options, name, score, { speed = 100, buttons = buttonsFor(score), ...more } = {}) {
  const fields = { ...(name && { name }), score, speed };
  const replay = encodeReplay({ options, buttons, ...fields });
  const cleared = options.seed === undefined;
  return { options, rival: { id: runId({ buttons }), ...fields, cleared, replay, ...more } };
}

export const joined = (save, ...arrivals) => joinBoards(save, arrivals, at(0)).save;

/** `save` once the player has ended a run of their own. */
export function played(save, options, score, { cleared = true, speed = 100, now = at(0) } = {}) {
  const attempt = Object.assign(createAttempt({ options }, save, now, 0), { speed });
  attempt.tape.buttons.push(...buttonsFor(score));
  Object.assign(attempt.run, { score, cleared, over: true, steps: attempt.tape.buttons.length });
  return withEnd(save, attempt, 'over', now);
}

export const lineOf = ({ who, name, slot, score }) => `${who === 'rival' ? (name ?? '?') : slot} ${score}`;

/** The people on a board, as "Ann 30, you 20". */
export function linesOn(save, options) {
  const people = racersOn(save, options).filter(({ who }) => who !== 'bot');
  return people.map(lineOf).join(', ');
}
