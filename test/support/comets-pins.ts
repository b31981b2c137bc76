/** Names what a replay of Comets meets, so that a test can show that the pinned ones meet every rule. */

import { SCORE } from '../../src/game/comets/index.ts';
import { MULTIPLIER } from '../../src/game/grades.ts';
import { createRun, step } from '../../src/game/index.ts';

function namesOf(run, event) {
  const { type } = event;
  if (run.mode === 'classic') return [`classic ${type}`];
  if (type === 'kill')
    return [`${event.near ? 'near' : 'far'} ${event.kind}`, ...(event.double ? ['double'] : [])];
  if (type === 'near-miss')
    return [event.grade, ...run.bargains.map((bargain) => `${event.grade} with ${bargain}`)];
  if (type === 'ufo-hit') return [`struck by ${run.blow.by}`];
  if (type === 'boss-down') return [`${run.boss.kind} down`, ...(run.cleared ? ['endless boss down'] : [])];
  if (type === 'glance') return [run.grace > 0 ? 'glance in grace' : run.boss ? 'prism touched' : type];
  if (type === 'pod-burnt') return [run.part === 'bargain' ? 'offer burnt' : type];
  if (type === 'ending') return [`${run.mode} ending`];
  if (type === 'multiplier' && event.level === MULTIPLIER.most) return ['top multiplier'];
  if (type === 'multiplier' && !event.rose && event.level >= MULTIPLIER.steady && run.ebb === SCORE.ebb)
    return ['ebb'];
  return [type];
}

/** The run at the replay's end, and how often it met each thing. */
export function meetingsOf({ options, buttons }) {
  const [run, met] = [createRun(options), {}];
  for (const held of buttons) {
    for (const event of step(run, held))
      for (const name of namesOf(run, event)) met[name] = (met[name] ?? 0) + 1;
  }
  return { run, met };
}
