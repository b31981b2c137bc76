/** `npm run balance -- [stage] [--seeds N]`: prints the balance table, and fails if a row does not hold. */

import { parseArgs } from 'node:util';
import { STAGES } from '../../src/game/run.ts';
import { balanceTable } from '../support/balance.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seeds: { type: 'string', default: '100' } },
});
const seeds = Number(values.seeds);
if (!Number.isInteger(seeds) || seeds < 1 || positionals.some((name) => !STAGES.includes(name))) {
  console.error(`Usage: npm run balance -- [${STAGES.join('|')}] [--seeds N], where N is 1 or more`);
  process.exit(2);
}

for (const name of positionals.length > 0 ? positionals : STAGES) {
  const { stage } = await import(`../support/${name}-players.ts`);
  console.log(`\n${name}, seeds 1 to ${seeds}; times and scores are medians\n`);
  console.log('| player | target | measured | holds |\n| --- | --- | --- | --- |');
  for (const { player, target, measured, holds } of balanceTable(stage, seeds)) {
    console.log(`| ${player} | ${target} | ${measured} | ${holds ? 'yes' : 'NO'} |`);
    if (!holds) process.exitCode = 1;
  }
}
