/** The pinned replays guard the rules: each must keep its score and its events for as long as rules 2 exist. */

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BARGAIN_IDS, DEMO } from '../../../src/game/comets/index.ts';
import { GRADES } from '../../../src/game/grades.ts';
import { decodeReplay } from '../../../src/replay/index.ts';
import { meetingsOf } from '../../support/comets-pins.ts';

const lines = readFileSync('test/replay/fixtures/comets.txt', 'utf8').split('\n');
const replays = lines.filter((line) => /^[^#]/.test(line)).map((line) => decodeReplay(line));
const played = replays.map(meetingsOf);

const totals = {};
for (const { met } of played)
  for (const [name, count] of Object.entries(met)) totals[name] = (totals[name] ?? 0) + count;

test('each ends on its score', () => {
  expect(played.map(({ run }) => run.score)).toEqual(replays.map(({ score }) => score));
});

test('between them they meet every kind, boss, bargain and rule', () => {
  const kinds = ['plain', 'ice', 'splitter', 'piece', 'curver', 'shard'];
  const wanted = [
    ...kinds.flatMap((kind) => [`near ${kind}`, `far ${kind}`, `struck by ${kind}`]),
    ...[
      'far shot',
      'struck by shot',
      'chip',
      'split',
      'double',
      'pod-docked',
      'pod-burnt',
      'glance in grace',
    ],
    ...['mace down', 'struck by mace', 'prism down', 'prism touched', 'twins down', 'endless boss down'],
    ...BARGAIN_IDS.flatMap((bargain) => GRADES.map((grade) => `${grade} with ${bargain}`)),
    ...['offer burnt', 'mend', 'top multiplier', 'ebb', 'arcade ending', 'lesson ending', 'over'],
    ...['classic kill', 'classic reverse', 'classic ufo-hit'],
  ];
  expect(wanted.filter((name) => !totals[name])).toEqual([]);
});

test('their events stay as they are', () => {
  const counts = Object.entries(totals).filter(([name]) => !name.includes(' with '));
  expect(counts.map(([name, count]) => `${count} ${name}`).join(', ')).toMatchInlineSnapshot();
});

test('the title’s demo has razors, and takes no hit', () => {
  const replay = decodeReplay(DEMO);
  const { run, met } = meetingsOf(replay);
  expect([run.score, run.blow]).toEqual([replay.score, null]);
  expect(met.razor).toBeGreaterThanOrEqual(5);
});
