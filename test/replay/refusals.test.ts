import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { fromBase62, toBase62 } from '../../src/replay/base62.ts';
import { countedBytes, numberBytes } from '../../src/replay/bytes.ts';
import { seal, unseal } from '../../src/replay/envelope.ts';
import {
  decodeRuns,
  encodeReplay,
  encodeRuns,
  MAX_STEPS,
  MOST_RUNS,
  NAME_CHARACTERS,
  runId,
  verifyReplay,
} from '../../src/replay/index.ts';
import { refusalWords } from '../../src/words/links.ts';
import { ARCADE, BUTTONS, reasonFor } from '../support/link-scripts.ts';

const RUN = { options: ARCADE, buttons: BUTTONS, score: 1234 };
const TEXT = encodeRuns([{ ...RUN, name: 'Zoë', speed: 75 }, RUN, RUN]);
const { contents } = unseal(TEXT);
const altered = (from, to) => seal('B', contents.replace(from, to));

/** A text with a true checksum, whose runs are written by hand. */
function forged(...runs) {
  const bytesOf = ({ name = [], speed = 0, steps = 60, changes = deflateSync(new Uint8Array()) }) => [
    ...countedBytes(name),
    ...[speed, 0, steps, 2].flatMap(numberBytes),
    ...countedBytes(changes),
  ];
  return seal('B', `2-ra7R${toBase62(runs.flatMap(bytesOf))}`);
}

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
      if (text !== TEXT) expect(() => decodeRuns(text), text).toThrow(/damaged/);
    }
  }
});

test.each([
  ['format', seal('C', 'anything at all')],
  ['rules', seal('B', 'zz-and fields of their own')],
  ['stage', altered('-ra', '-xa')],
  ['mode', altered('-ra', '-rx')],
  ['trial', altered('-ra7', '-rt-not-yet-written')],
  ['speed', forged({ speed: 4 })],
  ['character in a name', forged({ name: [NAME_CHARACTERS.length] })],
])('an unknown %s is from a newer game', (_, text) => {
  expect(reasonFor(text)).toBe('newer');
});

test.each([
  ['rules from before replays', altered('2-ra7', '1-ra7')],
  ['no seed', altered('-ra7', '-ra')],
  ['a seed out of range', altered('-ra7', '-razzzzzzz')],
  ['nine lives', altered('-ra7', '-ra7-0-0-9')],
  ['a checkpoint in Classic', altered('-ra7', '-rc7-0-0-1')],
  ['no run', forged()],
  ['a word too large for its bytes', altered(/R.*/, 'Rzz')],
  ['a name of 13 characters', forged({ name: Array(13).fill(0) })],
  ['a name that is a space', forged({ name: [NAME_CHARACTERS.indexOf(' ')] })],
  [
    'changes that inflate past its steps',
    forged({ steps: MAX_STEPS, changes: deflateSync(new Uint8Array(3e6)) }),
  ],
])('a text with a true checksum and %s is damaged', (_, text) => {
  expect(reasonFor(text)).toBe('damaged');
});

test('two hours is the limit for all the runs of a link together', () => {
  const lasting = (steps) => ({ options: ARCADE, buttons: new Uint8Array(steps), score: 0 });
  const half = MAX_STEPS / 2;
  expect(decodeRuns(encodeRuns([lasting(half), lasting(half)]))).toHaveLength(2);
  expect(() => encodeRuns([lasting(half), lasting(half + 1)])).toThrow('too long: the limit is two hours');
  expect(() => verifyReplay(lasting(MAX_STEPS + 1))).toThrow('too long: the limit is two hours');
});

test('the limits are checked before anything is inflated', () => {
  const broken = { changes: [255, 255] };
  const reasons = [
    forged(broken, { steps: MAX_STEPS - 60 }),
    forged(broken, { steps: MAX_STEPS - 59 }),
    forged(...Array(MOST_RUNS).fill(broken)),
    forged(...Array(MOST_RUNS + 1).fill(broken)),
  ].map(reasonFor);
  expect(reasons).toEqual(['damaged', 'too-long', 'damaged', 'too-long']);
});

test('over 20 runs or 100,000 characters are too long to write', () => {
  const noise = createHash('shake256', { outputLength: 150_000 })
    .digest()
    .map((byte) => byte & 31);
  expect(() => encodeRuns(Array(MOST_RUNS + 1).fill(RUN))).toThrow('20 runs');
  expect(() => encodeReplay({ ...RUN, buttons: noise })).toThrow('100,000 characters');
  expect([100_000, 100_001].map((length) => reasonFor('B'.repeat(length)))).toEqual(['damaged', 'too-long']);
});

test.each([
  ['cut-short', 'cut short'],
  ['damaged', 'altered'],
  ['newer', 'newer game'],
  ['too-long', 'two hours, 20 runs and 100,000 characters'],
  ['false-score', 'false score'],
])('the game words the reason %s', (reason, words) => {
  expect(refusalWords({ reason })).toContain(words);
});

test('fuzzed text is refused, or read as runs that can be written again, even with a true checksum', () => {
  const splicedInto = (whole, pieces) =>
    fc
      .tuple(fc.noBias(fc.nat(whole.length)), fc.nat(3), pieces)
      .map(([at, cut, piece]) => [...whole.slice(0, at), ...piece, ...whole.slice(at + cut)]);
  const bytes = fromBase62(contents.slice('2-ra7R'.length));
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    splicedInto(contents, fc.stringMatching(/^[\w-]{0,3}$/)).map((characters) =>
      seal('B', characters.join('')),
    ),
    splicedInto(bytes, fc.uint8Array({ maxLength: 3 })).map((fuzzed) =>
      seal('B', `2-ra7R${toBase62(fuzzed)}`),
    ),
    fc.uint8Array({ maxLength: 40 }).map((raw) => forged({ steps: 9999, changes: deflateSync(raw) })),
  );
  const seen = new Set();
  const summary = (replay) => ({ ...replay, buttons: runId(replay) });
  const check = (text) => {
    seen.add(reasonFor(text));
    if (reasonFor(text)) return;
    const replays = decodeRuns(text);
    expect(decodeRuns(encodeRuns(replays)).map(summary)).toEqual(replays.map(summary));
  };
  fc.assert(fc.property(texts, check), { seed: 1, numRuns: 2000 });
  expect([...seen]).toEqual(expect.arrayContaining([undefined, 'cut-short', 'damaged', 'newer']));
});
