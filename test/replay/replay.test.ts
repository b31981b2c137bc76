import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { createRun, hashRun, step, TRIALS } from '../../src/game/index.ts';
import { MAX_SEED, STAGES } from '../../src/game/run.ts';
import { seal, unseal } from '../../src/replay/envelope.ts';
import { decodeReplay, encodeReplay, MAX_STEPS, Refusal, verifyReplay } from '../../src/replay/index.ts';
import { guardingReplays } from '../support/stored-replays.ts';

const ARCADE = { stage: 'ridge', mode: 'arcade', seed: 7 };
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

/** One mask for each step, from pairs of a mask and the steps that it is held for. */
const held = (holds) =>
  new Uint8Array(Buffer.concat(holds.map(([mask, steps]) => Buffer.alloc(steps, mask))));
const changesIn = (buttons) => buttons.filter((mask, at) => mask !== (buttons[at - 1] ?? 0)).length;
const base64url = (bytes) => Buffer.from(bytes).toString('base64url');

const holds = (masks, longest, maxLength) =>
  fc.array(fc.tuple(fc.constantFrom(...masks), fc.noBias(fc.integer({ min: 1, max: longest }))), {
    maxLength,
    size: 'max',
  });
const ALL_MASKS = Array.from({ length: 32 }, (_, mask) => mask);
const BUTTONS = held(fc.sample(holds(ALL_MASKS, 20, 60), { seed: 3, numRuns: 1 })[0]);

function play(options, buttons) {
  const run = createRun(options);
  for (const mask of buttons) step(run, mask);
  return run;
}

function reasonFor(text) {
  try {
    decodeReplay(text);
  } catch (error) {
    if (!(error instanceof Refusal && error instanceof RangeError)) throw error;
    return error.reason;
  }
}

const TEXT = encodeReplay({ options: ARCADE, buttons: BUTTONS, score: 1234 });

test('every course comes back as it was given, and verifies to the same run', () => {
  for (const options of COURSES) {
    const run = play(options, BUTTONS);
    const replay = decodeReplay(encodeReplay({ options, buttons: BUTTONS, score: run.score }));
    expect(replay).toStrictEqual({ options, buttons: BUTTONS, score: run.score });
    expect(hashRun(verifyReplay(replay))).toBe(hashRun(run));
  }
});

test('any buttons come back, in a text that starts and ends with a letter or digit', () => {
  const scripts = fc.oneof(holds(ALL_MASKS, 3, 300), holds(ALL_MASKS, 300, 40), holds([0, 16], 9000, 4));
  const roundTrip = (script) => {
    const buttons = held(script);
    const text = encodeReplay({ options: ARCADE, buttons, score: 0 });
    expect(text).toMatch(/^A[\w-]+[0-9a-z]$/);
    expect(Buffer.compare(decodeReplay(text).buttons, buttons)).toBe(0);
  };
  fc.assert(fc.property(scripts, roundTrip), { seed: 1, numRuns: 100, endOnFailure: true });
  // Around the longest wait that one change holds, and around two of those.
  for (const wait of [4079, 4080, 4081, 8159, 8160, 8161])
    roundTrip([
      [0, wait],
      [16, 1],
    ]);
});

test('the format does not change', () => {
  const buttons = held([
    [0, 30],
    [16, 5],
    [17, 2000],
    [1, 1],
    [0, 3],
  ]);
  const options = { ...ARCADE, from: { section: 3, score: 5000, lives: 2 } };
  expect(decodeReplay('A001e2_ra7-3-3uw-2_58l_1kn_1eki_Y2b4yQAATg80yk2pet')).toEqual({
    options,
    buttons,
    score: 6789,
  });
});

describe('the text takes at most 2 characters for each change of buttons, and 60 more', () => {
  function expectShort(options, buttons) {
    const { length } = encodeReplay({ options, buttons, score: 9_999_999 });
    expect(length).toBeLessThanOrEqual(2 * changesIn(buttons) + 60);
  }

  test.each([
    ['Fire alone, held or left for up to a minute', holds([16], 3600, 30)],
    ['one button at a time, for up to 13 s', holds([1, 2, 4, 8, 16], 780, 100)],
    ['any buttons, for up to 2 s', holds(ALL_MASKS.slice(1), 120, 300)],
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
      numRuns: 40,
      endOnFailure: true,
    });
  });

  test('the stored replays and the ace runs', () => {
    for (const text of STAGES.flatMap(guardingReplays)) {
      expect(text.length, text).toBeLessThanOrEqual(2 * changesIn(decodeReplay(text).buttons) + 60);
    }
  });

  test('two hours with no press, or with one at the very end', () => {
    const buttons = new Uint8Array(MAX_STEPS);
    const options = { stage: 'ridge', mode: 'classic', seed: MAX_SEED };
    expectShort(options, buttons);
    expectShort(options, buttons.fill(16, -1));
  });
});

test('a text that is cut anywhere is refused as cut short', () => {
  for (let length = 0; length < TEXT.length; length++)
    expect(reasonFor(TEXT.slice(0, length))).toBe('cut-short');
});

test('a text with any one character changed, doubled or swapped with the next is refused as damaged', () => {
  for (let at = 0; at < TEXT.length; at++) {
    const [before, here, next, after] = [
      TEXT.slice(0, at),
      TEXT[at],
      TEXT.slice(at + 1, at + 2),
      TEXT.slice(at + 2),
    ];
    const middles = [...'ABaz09-_é'].map((other) => other + next).concat(here + here + next, next + here);
    for (const text of middles.map((middle) => before + middle + after)) {
      if (text !== TEXT) expect(() => decodeReplay(text), text).toThrow(/damaged/);
    }
  }
});

test.each([
  ['format', seal('anything at all', 'B')],
  ['rules', seal('zz_and fields of their own')],
  ['stage', seal(unseal(TEXT).replace('_ra', '_xa'))],
  ['mode', seal(unseal(TEXT).replace('_ra', '_rx'))],
  ['trial', seal(unseal(TEXT).replace('_ra7', '_rt-not-yet-written'))],
])('an unknown %s is from a newer game', (_, text) => {
  expect(reasonFor(text)).toBe('newer');
});

test.each([
  ['rules from before replays', '2_ra7', '1_ra7'],
  ['no seed', '_ra7', '_ra'],
  ['a seed out of range', '_ra7', '_razzzzzzz'],
  ['nine lives', '_ra7', '_ra7-0-0-9'],
  ['a checkpoint in Classic', '_ra7', '_rc7-0-0-1'],
  ['more changes than steps', `_${BUTTONS.length.toString(36)}_`, '_9_'],
])('a text with a true checksum and %s is damaged', (_, from, to) => {
  expect(reasonFor(seal(unseal(TEXT).replace(from, to)))).toBe('damaged');
});

test('a false score is refused, with the true one', () => {
  const { score } = play(ARCADE, BUTTONS);
  expect(() => verifyReplay({ options: ARCADE, buttons: BUTTONS, score: score + 1 })).toThrow(
    `The replay claims a false score: ${score + 1}, where it plays to ${score}.`,
  );
});

test('a run over two hours is too long to write, read or verify', () => {
  const replay = { options: ARCADE, buttons: new Uint8Array(MAX_STEPS + 1), score: 0 };
  const longest = encodeReplay({ ...replay, buttons: replay.buttons.subarray(1) });
  expect(decodeReplay(longest).buttons).toHaveLength(MAX_STEPS);
  const longer = (steps) => seal(unseal(longest).replace(MAX_STEPS.toString(36), steps));
  for (const refused of [
    () => encodeReplay(replay),
    () => verifyReplay(replay),
    () => decodeReplay(longer((MAX_STEPS + 1).toString(36))),
    () => decodeReplay(longer('z'.repeat(300))),
  ]) {
    expect(refused).toThrow('too long: the limit is two hours');
  }
});

test('a text over 100,000 characters is too long to write or read', () => {
  const noise = createHash('shake256', { outputLength: 150_000 })
    .digest()
    .map((byte) => byte & 31);
  expect(() => encodeReplay({ options: ARCADE, buttons: noise, score: 0 })).toThrow('100,000 characters');
  expect([100_000, 100_001].map((length) => reasonFor('A'.repeat(length)))).toEqual(['damaged', 'too-long']);
});

test('a small text that would inflate to more changes than it has steps is refused', () => {
  const bomb = base64url(deflateSync(new Uint8Array(3_000_000)));
  expect(reasonFor(seal(`2_ra7_0_${MAX_STEPS.toString(36)}_2_${bomb}`))).toBe('damaged');
});

test.each([
  [{ buttons: [0, 32] }, 'buttons[1]'],
  [{ buttons: [1.5] }, 'buttons[0]'],
  [{ buttons: [undefined] }, 'buttons[0]'],
  [{ score: -1 }, 'score'],
  [{ options: { ...ARCADE, seed: 0.5 } }, 'seed'],
])('%j is not written, and the error names it', (change, name) => {
  expect(() => encodeReplay({ options: ARCADE, buttons: [], score: 0, ...change })).toThrow(
    `${name} must be`,
  );
});

test('fuzzed text is refused or read as a replay that can be written again, even with a true checksum', () => {
  const contents = unseal(TEXT);
  const pieces = fc.stringMatching(/^[\w-]{0,3}$/);
  const spliced = fc
    .tuple(fc.nat(contents.length), fc.nat(3), pieces)
    .map(([at, cut, piece]) => seal(contents.slice(0, at) + piece + contents.slice(at + cut)));
  const withChanges = (bytes) => seal(`2_ra7_0_9zz_zzzzzz_${base64url(bytes)}`);
  const bytes = fc.uint8Array({ maxLength: 40 });
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    spliced,
    bytes.map(withChanges),
    bytes.map((raw) => withChanges(deflateSync(raw))),
  );
  const seen = new Set();
  const check = (text) => {
    const reason = reasonFor(text);
    seen.add(reason);
    if (reason) return;
    const replay = decodeReplay(text);
    expect(Buffer.compare(decodeReplay(encodeReplay(replay)).buttons, replay.buttons)).toBe(0);
  };
  fc.assert(fc.property(texts, check), { seed: 1, numRuns: 1000 });
  expect([...seen]).toEqual(expect.arrayContaining([undefined, 'cut-short', 'damaged', 'newer']));
});
