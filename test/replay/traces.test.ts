/** A released replay plays the same way for ever. If one of these fails, see "Changing the rules" in docs/replays.md. */

import { expect, test } from 'vitest';
import * as cometsTuning from '../../src/game/comets/tuning.ts';
import * as rules from '../../src/game/index.ts';
import * as ridgeTuning from '../../src/game/ridge/tuning.ts';
import { STAGES } from '../../src/game/run.ts';
import { decodeReplay } from '../../src/replay/index.ts';
import { guardingReplays, traceOf } from '../support/stored-replays.ts';

test.each(STAGES)('each stored replay of %s meets the same events and shapes', async (stage) => {
  const lines = guardingReplays(stage).map((text) => {
    const replay = decodeReplay(text);
    return `${JSON.stringify(replay.options)} ${replay.score} ${[...traceOf(rules, replay)].at(-1)}\n`;
  });
  await expect(lines.join('')).toMatchFileSnapshot(`fixtures/${stage}.traces`);
});

// A limit such as the steepest scrape shows in a replay only if the play comes right up to it.
test('the tuning is that of the rules which the replays name', async () => {
  const lines = Object.entries({ comets: cometsTuning, ridge: ridgeTuning }).flatMap(([stage, tuning]) =>
    Object.entries(tuning)
      .filter(([, table]) => typeof table !== 'function')
      .map(([name, table]) => `${stage} ${name} ${JSON.stringify(table)}\n`),
  );
  await expect(lines.sort().join('')).toMatchFileSnapshot('fixtures/rules-2.tuning');
});
