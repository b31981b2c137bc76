import { describe, expect, test } from 'vitest';
import { TRIALS } from '../../src/game/index.ts';
import { STAGES } from '../../src/game/run.ts';
import { PARS } from '../../src/game/trials.ts';
import { decodeReplay, verifyReplay } from '../../src/replay/index.ts';
import { trialName } from '../../src/words/rules.ts';

test('each stage has twelve trials, and no two share an id or a name', () => {
  expect(STAGES.map((stage) => TRIALS.filter((trial) => trial.stage === stage).length)).toEqual([12, 12]);
  expect(new Set(TRIALS.map(({ id }) => id)).size).toBe(TRIALS.length);
  expect(new Set(TRIALS.map(trialName)).size).toBe(TRIALS.length);
});

describe.each(TRIALS)('$id', ({ id, stage, pars, ace, bots }) => {
  test('its pars rise from bronze to ace', () => {
    const scores = [0, ...PARS.map((par) => pars[par])];
    for (const [i, score] of scores.slice(1).entries()) expect(score).toBeGreaterThan(scores[i]);
  });

  test("its bots' runs finish in 15 to 35 s, changing buttons at most six times a second", () => {
    for (const replay of bots.map((text) => decodeReplay(text))) {
      const run = verifyReplay(replay);
      expect(run).toMatchObject({ stage, mode: 'trial', trial: id, cleared: true, over: true });
      expect(run.steps).toBeGreaterThanOrEqual(15 * 60);
      expect(run.steps).toBeLessThanOrEqual(35 * 60);
      const masks = Array.from(replay.buttons);
      const changes = masks.flatMap((mask, i) => (mask === (masks[i - 1] ?? 0) ? [] : i));
      expect(changes.slice(6).filter((step, i) => step - changes[i] < 60)).toEqual([]);
    }
  });

  test('they rise from gold to the ace run by even ratios, to within 5%', () => {
    const scores = bots.map((text) => decodeReplay(text).score);
    expect([bots.length, bots[2]]).toEqual([3, ace]);
    expect(scores[2]).toBeGreaterThanOrEqual(pars.ace);
    for (const [i, score] of scores.entries()) {
      const target = pars.gold * (scores[2] / pars.gold) ** ((i + 1) / 3);
      expect(Math.max(score / target, target / score)).toBeLessThanOrEqual(1.05);
    }
  });
});
