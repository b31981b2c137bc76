import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GLYPHS } from '../../src/art/font.ts';
import { hashRun, TRIALS } from '../../src/game/index.ts';
import { MAX_SEED, STAGES } from '../../src/game/run.ts';
import {
  cleanName,
  courseKey,
  decodeReplay,
  decodeRuns,
  encodeReplay,
  encodeRuns,
  MAX_STEPS,
  MOST_RUNS,
  NAME_CHARACTERS,
  runId,
  verifyReplay,
} from '../../src/replay/index.ts';
import { ALL_MASKS, ARCADE, BUTTONS, held, holds, play } from '../support/link-scripts.ts';
import { guardingReplays } from '../support/stored-replays.ts';

const COURSES = [
  ...STAGES.flatMap((stage) => [
    { stage, mode: 'arcade', seed: 0 },
    { stage, mode: 'classic', seed: MAX_SEED },
    { stage, mode: 'lesson' },
    { stage, mode: 'lesson', seed: 0 },
    { stage, mode: 'arcade', seed: MAX_SEED, from: { section: 11, score: 1_234_567, lives: 2 } },
  ]),
  ...TRIALS.map(({ id, stage }) => ({ stage, mode: 'trial', trial: id })),
];

const changesIn = (buttons) => buttons.filter((mask, at) => mask !== (buttons[at - 1] ?? 0)).length;
const asText = ({ buttons, ...rest }) => ({ ...rest, buttons: Buffer.from(buttons).toString('hex') });

test('every course comes back as it was given, and verifies to the same run', () => {
  for (const options of COURSES) {
    const run = play(options, BUTTONS);
    const replay = decodeReplay(encodeReplay({ options, buttons: BUTTONS, score: run.score }));
    expect(replay).toStrictEqual({ options, buttons: BUTTONS, score: run.score });
    expect(hashRun(verifyReplay(replay))).toBe(hashRun(run));
  }
});

test('any runs come back in order, in short words of letters and digits with single hyphens between', () => {
  const scripts = fc.oneof(holds(ALL_MASKS, 3, 300), holds(ALL_MASKS, 300, 40), holds([0, 16], 5000, 4));
  const runs = fc.record(
    {
      options: fc.constant(ARCADE),
      buttons: scripts.map(held),
      score: fc.maxSafeNat(),
      name: fc
        .string({ unit: fc.constantFrom(...NAME_CHARACTERS) })
        .map(cleanName)
        .filter(Boolean),
      speed: fc.constantFrom(50, 75, 100),
    },
    { requiredKeys: ['options', 'buttons', 'score'] },
  );
  function check(replays) {
    const text = encodeRuns(replays);
    expect(text).toMatch(/^B[A-Za-z0-9]+(-[A-Za-z0-9]{1,200})+$/);
    expect(decodeRuns(text).map(asText)).toStrictEqual(replays.map(asText));
    expect(asText(decodeReplay(text))).toEqual(asText(replays[0]));
  }
  const links = fc.array(runs, { minLength: 1, maxLength: MOST_RUNS, size: 'max' });
  fc.assert(fc.property(links, check), { seed: 1, numRuns: 30, endOnFailure: true });
  // Around the longest wait that one change holds, and around two of those.
  for (const wait of [4079, 4080, 4081, 8159, 8160, 8161]) {
    check([{ options: ARCADE, buttons: new Uint8Array(wait + 1).fill(16, -1), score: 0 }]);
  }
});

describe('a run takes at most 2 characters for each change of buttons, and 100 more', () => {
  function expectShort(options, buttons) {
    const { length } = encodeReplay({ options, buttons, score: 99_999_999, name: 'Éléonore★Müß', speed: 75 });
    expect(length).toBeLessThanOrEqual(2 * changesIn(buttons) + 100);
  }

  test.each([
    ['Fire alone, held or left for up to a minute', holds([16], 3600, 100)],
    ['one button at a time, for up to 10 s', holds([1, 2, 4, 8, 16], 600, 700)],
    ['any buttons, for up to 1 s', holds(ALL_MASKS.slice(1), 60, 2000)],
    ['any buttons on every step', holds(ALL_MASKS.slice(1), 1, 1000)],
  ])('%s', (_, scripts) => {
    function check(options, flips) {
      let mask = 0;
      const script = flips.map(([flip, steps]) => {
        mask ^= flip;
        return [mask, steps];
      });
      expectShort(options, held(script));
    }
    fc.assert(fc.property(fc.constantFrom(...COURSES), scripts, check), {
      seed: 1,
      numRuns: 30,
      endOnFailure: true,
    });
  });

  test('the stored replays and the ace runs', () => {
    for (const { options, buttons } of STAGES.flatMap(guardingReplays).map(decodeReplay))
      expectShort(options, buttons);
  });

  test('two hours with no press, or with one at the very end', () => {
    const buttons = new Uint8Array(MAX_STEPS);
    const options = { stage: 'ridge', mode: 'classic', seed: MAX_SEED };
    expectShort(options, buttons);
    expectShort(options, buttons.fill(16, -1));
  });
});

test('a false score is refused, with the true one', () => {
  const { score } = play(ARCADE, BUTTONS);
  expect(() => verifyReplay({ options: ARCADE, buttons: BUTTONS, score: score + 1 })).toThrow(
    `The replay claims a false score: ${score + 1}, where it plays to ${score}.`,
  );
});

test.each([
  [{ buttons: [0, 32] }, 'buttons[1]'],
  [{ buttons: [1.5] }, 'buttons[0]'],
  [{ buttons: [undefined] }, 'buttons[0]'],
  [{ score: -1 }, 'score'],
  [{ options: { ...ARCADE, seed: 0.5 } }, 'seed'],
  [{ speed: 60 }, 'speed'],
  [{ name: 'Thirteen long' }, 'name'],
  [{ name: '\u001b[2J' }, 'name'],
  [{ name: 7 }, 'name'],
])('%j is not written, and the error names it', (change, name) => {
  expect(() => encodeReplay({ options: ARCADE, buttons: [], score: 0, ...change })).toThrow(
    `${name} must be`,
  );
});

test('a link has at least one run, and all are on one course from one start', () => {
  const on = (options) => ({ options: { ...ARCADE, ...options }, buttons: [], score: 0 });
  expect(() => encodeRuns([])).toThrow('at least one');
  for (const other of [{ seed: 8 }, { stage: 'comets' }, { from: { section: 1, score: 0, lives: 3 } }]) {
    expect(() => encodeRuns([on({}), on(other)])).toThrow('one course');
  }
});

test.each([
  ['  Ann ', 'Ann'],
  ['Jose\u0301', 'José'],
  ['O’Neil', 'O’Neil'],
  ['\u202eA\u0000n\u200bn\u009b🙂', 'Ann'],
  ['🙂 Maximiliane Z', 'Maximiliane'],
  ['<b>&amp;</b>', '<b>&amp;</b>'],
  ['名前', ''],
])('the name %j is cleaned to %j', (text, name) => {
  expect(cleanName(text)).toBe(name);
});

test('the font has every character of a name, and none is a control, a mark or an odd space', () => {
  expect([...NAME_CHARACTERS].filter((character) => !GLYPHS.has(character))).toEqual([]);
  expect(NAME_CHARACTERS.replace(' ', '')).not.toMatch(/[\p{C}\p{M}\p{Z}]/u);
  expect(new Set(NAME_CHARACTERS).size).toBe(NAME_CHARACTERS.length);
});

test('a course has one key, wherever a run on it began', () => {
  const keys = COURSES.map(courseKey);
  // Each stage's lesson is there twice, with a seed and without.
  expect(new Set(keys).size).toBe(COURSES.length - STAGES.length);
  expect(courseKey({ ...ARCADE, from: { section: 1, score: 0, lives: 3 } })).toBe('ridge/arcade/7');
});

test('a run with any one step changed, or with one more, has another id', () => {
  const changed = Array.from(BUTTONS, (mask, at) => BUTTONS.with(at, mask ^ 16));
  const runs = [BUTTONS, [...BUTTONS, BUTTONS.at(-1)], ...changed];
  expect(new Set(runs.map((buttons) => runId({ buttons }))).size).toBe(runs.length);
});
