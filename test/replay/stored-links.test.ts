/** Links in format B that were written once, with what they must be read as for ever. Never change a line of them. */

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { courseKey, decodeRuns, runId, verifyReplay } from '../../src/replay/index.ts';

const LINKS = readFileSync('test/replay/fixtures/format-b.jsonl', 'utf8').trim().split('\n').map(JSON.parse);

test.each(LINKS)('$about is read as it was written, and verifies', ({ text, key, options, runs }) => {
  const replays = decodeRuns(text);
  const read = replays.map((replay) => ({
    name: replay.name,
    speed: replay.speed,
    id: runId(replay),
    score: verifyReplay(replay).score,
  }));
  expect([courseKey(replays[0].options), replays[0].options, read]).toEqual([key, options, runs]);
});
