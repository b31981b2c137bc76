import { describe, expect, test } from 'vitest';
import { createRun, hashRun, step, TRIALS } from '../../src/game/index.ts';
import { createRandom, roll } from '../../src/game/random.ts';
import { STAGES } from '../../src/game/run.ts';

/** Random buttons that change three times a second. */
const buttonsAt = ({ steps }) => roll(createRandom(9, Math.floor(steps / 20)), 0, 31);

function play(run, steps, beforeStep = () => {}) {
  for (let i = 0; i < steps && !run.over; i++) {
    beforeStep();
    step(run, buttonsAt(run));
  }
  return run;
}

function leavesOf(value) {
  return value !== null && typeof value === 'object' ? Object.values(value).flatMap(leavesOf) : [value];
}

describe.each(
  STAGES.flatMap((stage) => ['arcade', 'classic', 'lesson'].map((mode) => ({ stage, mode, seed: 3 }))),
)('$stage $mode', (options) => {
  test('a copy of a run plays on identically', () => {
    const run = play(createRun(options), 200);
    const copy = structuredClone(run);
    expect(hashRun(play(copy, 600))).toBe(hashRun(play(run, 600)));
    expect(copy).toEqual(run);
  });

  test('the hash follows the state', () => {
    const run = createRun(options);
    const hashes = new Set();
    play(run, 100, () => hashes.add(hashRun(run)));
    expect(hashes.size).toBe(100);
  });

  test('every number in the state is an integer', () => {
    const run = createRun(options);
    const fractions = [];
    play(run, 1500, () =>
      fractions.push(
        ...leavesOf(run).filter((leaf) => typeof leaf === 'number' && !Number.isSafeInteger(leaf)),
      ),
    );
    expect(fractions).toEqual([]);
  });

  test('a run that is over stays as it is', () => {
    const run = Object.assign(play(createRun(options), 50), { over: true });
    const before = structuredClone(run);
    expect(step(run, 31)).toEqual([]);
    expect(run).toEqual(before);
  });
});

test.each([
  [{ stage: 'moon' }, /stage.*"moon"/],
  [{ mode: undefined }, /mode.*undefined/],
  [{ mode: 'trial', trial: 'nowhere' }, /trial.*"nowhere"/],
  [{ mode: 'trial', trial: 'low-road' }, /trial in comets.*"low-road"/],
  [{ seed: undefined }, /seed.*undefined/],
  [{ seed: -1 }, /seed.*-1/],
  [{ seed: 1.5 }, /seed.*1\.5/],
  [{ seed: 2 ** 32 }, /seed.*4294967296/],
  [{ seed: '1' }, /seed.*"1"/],
  [{ from: { section: -1, score: 0, lives: 1 } }, /from\.section/],
  [{ from: { section: 0, score: 0, lives: 4 } }, /from\.lives/],
  [{ from: { section: 0, score: 2 ** 53 - 1, lives: 1 } }, /from\.score/],
  [{ mode: 'classic', from: { section: 0, score: 0, lives: 1 } }, /mode.*checkpoint/],
])('the option %o is refused by name', (bad, message) => {
  const create = () => createRun({ stage: 'comets', mode: 'arcade', seed: 1, ...bad });
  expect(create).toThrow(RangeError);
  expect(create).toThrow(message);
});

test.each(TRIALS)('the trial $id has one life, and no use for a seed', ({ stage, id }) => {
  const run = createRun({ stage, mode: 'trial', trial: id, seed: 9 });
  expect(run).toMatchObject({ mode: 'trial', trial: id, lives: 1, seed: 0 });
});
