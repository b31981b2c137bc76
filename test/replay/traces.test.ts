/** A released replay plays the same way for ever. If one of these fails, see "Changing the rules" in docs/replays.md. */

import { expect, test } from 'vitest';
import * as rules from '../../src/game/index.ts';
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
