/** A released replay plays the same way for ever. If one of these fails, see "Changing the rules" in docs/replays.md. */

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as cometsTuning from '../../src/game/comets/tuning.ts';
import * as rules from '../../src/game/index.ts';
import * as ridgeTuning from '../../src/game/ridge/tuning.ts';
import { STAGES } from '../../src/game/run.ts';
import { decodeReplay } from '../../src/replay/index.ts';
import { guardingReplays, traceOf } from '../support/stored-replays.ts';

/** A plain file and not a snapshot, which `vitest -u` would rewrite. Add a new line to it by hand. */
const pinned = (name) => readFileSync(`test/replay/fixtures/${name}`, 'utf8');

test.each(STAGES)('each stored replay of %s meets the same events and shapes', (stage) => {
  const lines = guardingReplays(stage).map((text) => {
    const replay = decodeReplay(text);
    return `${JSON.stringify(replay.options)} ${replay.score} ${[...traceOf(rules, replay)].at(-1)}\n`;
  });
  const stored = pinned(`${stage}.traces`).split(/^/m);
  expect(lines.sort()).toEqual(stored.sort());
});

// A limit such as the steepest scrape shows in a replay only if the play comes right up to it.
test('the tuning is that of the rules which the replays name', () => {
  const lines = Object.entries({ comets: cometsTuning, ridge: ridgeTuning }).flatMap(([stage, tuning]) =>
    Object.entries(tuning)
      .filter(([, table]) => typeof table !== 'function')
      .map(([name, table]) => `${stage} ${name} ${JSON.stringify(table)}\n`),
  );
  expect(lines.sort().join('')).toBe(pinned('rules-2.tuning'));
});
