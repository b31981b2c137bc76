import { expect, test } from 'vitest';
import { createDriver, driveTo, playBack, seek } from '../../src/game/driver.ts';
import { Button, createRun, hashRun, step } from '../../src/game/index.ts';
import { STAGES } from '../../src/game/run.ts';
import { createTape, isHit, STEPS_BETWEEN_COPIES } from '../../src/game/tape.ts';
import { recordRun } from '../support/recordings.ts';

const restless = ({ steps }) =>
  (steps % 37 < 3 ? Button.Fire : 0) | (steps % 90 < 40 ? Button.Up : Button.Down);

/** The run after each number of steps, played with no driver. */
function hashesOf(options, buttons) {
  const run = createRun(options);
  return [hashRun(run), ...buttons.map((held) => step(run, held) && hashRun(run))];
}

test.each(STAGES)('a seek in %s gives the run as it was at that step, and leaves the tape alone', (stage) => {
  const options = { stage, mode: 'arcade', seed: 3 };
  const { run, tape } = recordRun(options, 500, restless);
  const hashes = hashesOf(options, tape.buttons);
  for (const steps of [
    run.steps,
    0,
    1,
    STEPS_BETWEEN_COPIES + 1,
    STEPS_BETWEEN_COPIES,
    STEPS_BETWEEN_COPIES - 1,
  ])
    expect(hashRun(seek(tape, steps).run)).toBe(hashes[steps]);
  expect(hashRun(driveTo(seek(tape, 130), Infinity).run)).toBe(hashRun(run));
  expect([seek(tape, -5).run.steps, seek(tape, Infinity).run.steps]).toEqual([0, run.steps]);
});

test('a seek starts from a copy that is near, however long the run', () => {
  const { tape } = recordRun({ stage: 'ridge', mode: 'classic', seed: 1 }, 5 * 3600, () => 0);
  const gaps = tape.copies.slice(1).map(({ steps }, i) => steps - tape.copies[i].steps);
  expect(new Set(gaps)).toEqual(new Set([STEPS_BETWEEN_COPIES]));
  expect(tape.copies.at(-1).steps).toBe(5 * 3600);
});

test.each(STAGES)('a ghost in %s keeps step, and neither run changes the other', (stage) => {
  const options = { stage, mode: 'arcade', seed: 3 };
  const rival = recordRun(options, 200, restless);
  const ghost = playBack(createRun(options), rival.tape.buttons);
  const driver = createDriver(createRun(options), () => 0, { ghost });
  expect(driveTo(driver, 150).run.steps).toBe(ghost.run.steps);
  expect(hashRun(driveTo(driver, 300).run)).toBe(hashRun(recordRun(options, 300, () => 0).run));
  expect(hashRun(ghost.run)).toBe(hashRun(rival.run));
});

test('a driver asks its source once for each step, and not after the run is over', () => {
  let asked = 0;
  const driver = createDriver(createRun({ stage: 'ridge', mode: 'arcade', seed: 3 }), () => ++asked && 0);
  driveTo(driver, 100_000);
  expect([driver.run.over, driver.step(), asked]).toEqual([true, [], driver.run.steps]);
});

test.each(STAGES)('the tape of %s marks each hit and each razor at its step', (stage) => {
  const run = createRun({ stage, mode: 'arcade', seed: 3 });
  const tape = createTape(run);
  const [hits, razors] = [[], []];
  driveTo(createDriver(run, restless, { tape }), 100_000, (events) => {
    for (const event of events) {
      if (isHit(event)) hits.push(run.steps);
      if (event.grade === 'razor') razors.push(run.steps);
    }
  });
  const marked = (wanted) => tape.marks.filter(({ kind }) => kind === wanted).map((mark) => mark.step);
  expect(hits.length).toBeGreaterThanOrEqual(3);
  expect([marked('hit'), marked('razor')]).toEqual([hits, razors]);
});
