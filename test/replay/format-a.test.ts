import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { STAGES } from '../../src/game/run.ts';
import { seal, unseal } from '../../src/replay/envelope.ts';
import { decodeReplay, decodeRuns, encodeReplay, MAX_STEPS, runId } from '../../src/replay/index.ts';
import { ARCADE, held, reasonFor } from '../support/link-scripts.ts';
import { storedReplays } from '../support/stored-replays.ts';

const TEXT = 'A001e2_ra7-3-3uw-2_58l_1kn_1eki_Y2b4yQAATg80yk2pet';
const { contents } = unseal(TEXT);
const altered = (from, to) => seal('A', contents.replace(from, to));
const base64url = (bytes) => Buffer.from(bytes).toString('base64url');

test('format A is read as one run, with no name and no speed', () => {
  const buttons = held([
    [0, 30],
    [16, 5],
    [17, 2000],
    [1, 1],
    [0, 3],
  ]);
  const options = { ...ARCADE, from: { section: 3, score: 5000, lives: 2 } };
  expect(decodeRuns(TEXT)).toStrictEqual([{ options, buttons, score: 6789 }]);
});

test('each released replay is the same run in format B', () => {
  for (const replay of STAGES.flatMap(storedReplays).map(decodeReplay)) {
    const again = decodeReplay(encodeReplay({ ...replay, name: 'Ann' }));
    expect([again.options, again.score, runId(again)]).toEqual([replay.options, replay.score, runId(replay)]);
    expect(Buffer.compare(again.buttons, replay.buttons)).toBe(0);
  }
});

test.each([
  ['unknown rules', '2_ra', 'zz_ra', 'newer'],
  ['an unknown stage', '_ra', '_xa', 'newer'],
  ['rules from before replays', '2_ra7', '1_ra7', 'damaged'],
  ['more changes than steps', '_1kn_', '_9_', 'damaged'],
  ['a step over two hours', '_1kn_', `_${(MAX_STEPS + 1).toString(36)}_`, 'too-long'],
  ['steps past counting', '_1kn_', `_${'z'.repeat(300)}_`, 'too-long'],
  ['changes that inflate past its steps', /[^_]+$/, base64url(deflateSync(new Uint8Array(3e6))), 'damaged'],
])('a text with a true checksum and %s is refused', (_, from, to, reason) => {
  expect(reasonFor(altered(from, to))).toBe(reason);
});

test('fuzzed text with a true checksum is refused, or read as a run that can be written again', () => {
  const spliced = fc
    .tuple(fc.nat(contents.length), fc.nat(3), fc.stringMatching(/^[\w-]{0,3}$/))
    .map(([at, cut, piece]) => contents.slice(0, at) + piece + contents.slice(at + cut));
  const withChanges = (bytes) => `2_ra7_0_9zz_zzzzzz_${base64url(bytes)}`;
  const bytes = fc.uint8Array({ maxLength: 40 });
  const texts = fc.oneof(
    spliced,
    bytes.map(withChanges),
    bytes.map((raw) => withChanges(deflateSync(raw))),
  );
  const seen = new Set();
  const check = (fuzzed) => {
    const text = seal('A', fuzzed);
    seen.add(reasonFor(text));
    if (reasonFor(text)) return;
    const replay = decodeReplay(text);
    expect(Buffer.compare(decodeReplay(encodeReplay(replay)).buttons, replay.buttons)).toBe(0);
  };
  fc.assert(fc.property(texts, check), { seed: 1, numRuns: 600 });
  expect([...seen]).toEqual(expect.arrayContaining([undefined, 'damaged', 'newer']));
});
