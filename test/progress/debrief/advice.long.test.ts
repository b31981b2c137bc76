import { expect, test } from 'vitest';
import { accountOf, debriefOf, FLAWED } from '../../support/flawed-players.ts';

const SEEDS = Array.from({ length: 20 }, (_, i) => 101 + i);

test.each(FLAWED)(
  'a $flaw player of $stage is told of it on every seed',
  ({ stage, told, create }) => {
    const advice = SEEDS.map((seed) => {
      const account = accountOf({ stage, mode: 'arcade', seed }, create(seed));
      return debriefOf(account, undefined, 200).advice.id;
    });
    expect(advice).toEqual(SEEDS.map(() => told));
  },
  600_000,
);
