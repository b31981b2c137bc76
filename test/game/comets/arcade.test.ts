import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Button } from '../../../src/game/index.ts';
import { atWave, play } from '../../support/comets-arena.ts';

test('a stored script reaches the ending with its pinned score and events', () => {
  const gaps = readFileSync('test/game/comets/fixtures/to-the-ending.txt', 'utf8').trim().split(/\s+/);
  const script = gaps.flatMap((gap, i) => Array(Number(gap)).fill(i % 2 ? Button.Left : Button.Right));
  const run = atWave(1, 2);
  const counts = {};
  const player = ({ steps }) => script[steps + 1] ?? (gaps.length % 2 ? Button.Left : Button.Right);
  for (const { type } of play(run, ({ cleared }) => cleared, player)) counts[type] = (counts[type] ?? 0) + 1;
  expect([run.cleared, run.score]).toEqual([true, 242_356]);
  expect({ steps: run.steps, earned: run.earned, counts }).toMatchInlineSnapshot(`
    {
      "counts": {
        "boss-arrives": 3,
        "boss-down": 3,
        "boss-hit": 32,
        "boss-signal": 52,
        "chip": 45,
        "ending": 1,
        "kill": 202,
        "multiplier": 55,
        "pod-docked": 3,
        "reverse": 272,
        "section": 15,
        "split": 2,
        "ufo-hit": 3,
        "warning": 157,
      },
      "earned": {
        "bosses": 46400,
        "doubles": 43494,
        "far kills": 1083,
        "near misses": 139179,
        "pods": 7200,
        "shields": 5000,
      },
      "steps": 15126,
    }
  `);
});

test('a short written course plays to its finish', () => {
  const arrival = { kind: 'plain', bearing: 900, range: 110 * 256, speed: 200, curl: 0, at: 0 };
  const run = atWave(1, 1, { course: { finish: 1, waves: [[arrival]] } });
  const events = play(run, 600).map(({ type }) => type);
  expect(events).toEqual(['section', 'warning', 'kill', 'ending', 'over']);
  expect(run).toMatchObject({ cleared: true, over: true });
});
