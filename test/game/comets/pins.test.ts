/** The pinned replays guard the rules: each must keep its score and its events for as long as rules 2 exist. */

import { expect, test } from 'vitest';
import { BARGAIN_IDS, DEMO } from '../../../src/game/comets/index.ts';
import { GRADES } from '../../../src/game/grades.ts';
import { decodeReplay } from '../../../src/replay/index.ts';
import { meetingsOf } from '../../support/comets-pins.ts';
import { storedReplays } from '../../support/stored-replays.ts';

const replays = storedReplays('comets').map((line) => decodeReplay(line));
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
  expect(counts.map(([name, count]) => `${count} ${name}`).join(', ')).toBe(
    '90 section, 921 warning, 394 near plain, 316 near, 349 multiplier, 1432 reverse, 537 close, 92 razor, 243 double, 169 chip, 76 ebb, 181 near ice, 18 pod-docked, 107 near splitter, 18 boss-arrives, 255 boss-signal, 128 boss-hit, 4 mace down, 16 bargain-offered, 14 bargain-taken, 82 near curver, 15 far curver, 24 far ice, 35 far plain, 64 far shot, 161 near shard, 10 prism down, 17 offer burnt, 2 twins down, 1 arcade ending, 7 far splitter, 3 struck by splitter, 4 struck by ice, 1 endless boss down, 2 mend, 5 far shard, 5 split, 4 far piece, 5 near piece, 1 struck by piece, 5 over, 7 struck by plain, 1 prism touched, 2 struck by shard, 4 glance in grace, 1 struck by shot, 2 pod-burnt, 2 struck by curver, 1 struck by mace, 5 task-done, 1 lesson ending, 1 top multiplier, 122 classic kill, 105 classic reverse, 2 classic ufo-hit, 2 classic over',
  );
});

test('the title’s demo has razors, and takes no hit', () => {
  const replay = decodeReplay(DEMO);
  const { run, met } = meetingsOf(replay);
  expect([run.score, run.blow]).toEqual([replay.score, null]);
  expect(met.razor).toBeGreaterThanOrEqual(5);
});
