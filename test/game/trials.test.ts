import { describe, expect, test } from 'vitest';
import { TRIALS } from '../../src/game/index.ts';
import { STAGES } from '../../src/game/run.ts';
import { PARS } from '../../src/game/trials.ts';
import { decodeReplay, verifyReplay } from '../../src/replay/index.ts';

test('each stage has twelve trials, and no two share an id or a name', () => {
  expect(STAGES.map((stage) => TRIALS.filter((trial) => trial.stage === stage).length)).toEqual([12, 12]);
  expect(new Set(TRIALS.map(({ id }) => id)).size).toBe(TRIALS.length);
  expect(new Set(TRIALS.map(({ name }) => name)).size).toBe(TRIALS.length);
});

describe.each(TRIALS)('$id', ({ id, stage, pars, ace }) => {
  test('its pars rise from bronze to ace', () => {
    const scores = [0, ...PARS.map((par) => pars[par])];
    for (const [i, score] of scores.slice(1).entries()) expect(score).toBeGreaterThan(scores[i]);
  });

  test('its ace run finishes in 15 to 35 s with the ace par, changing buttons at most six times a second', () => {
    const replay = decodeReplay(ace);
    const run = verifyReplay(replay);
    expect(run).toMatchObject({ stage, mode: 'trial', trial: id, cleared: true, over: true });
    expect(run.score).toBeGreaterThanOrEqual(pars.ace);
    expect(run.steps).toBeGreaterThanOrEqual(15 * 60);
    expect(run.steps).toBeLessThanOrEqual(35 * 60);
    const masks = Array.from(replay.buttons);
    const changes = masks.flatMap((mask, i) => (mask === (masks[i - 1] ?? 0) ? [] : i));
    expect(changes.slice(6).filter((step, i) => step - changes[i] < 60)).toEqual([]);
  });
});
