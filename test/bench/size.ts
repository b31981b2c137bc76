/** `npm run size`: fails if the built site is over a budget or ships Phaser's physics. */

import { BUDGET_KB, faultsOf, gzippedKb, siteFiles, titleFiles } from './budget.ts';

const [title, site] = [titleFiles, siteFiles].map((filesOf) => gzippedKb(filesOf('dist')).toFixed(1));
console.log(`The title: ${title} of ${BUDGET_KB.title} kB gzipped (the goal is ${BUDGET_KB.titleGoal})`);
console.log(`The whole site: ${site} of ${BUDGET_KB.site} kB gzipped`);
for (const fault of faultsOf('dist')) {
  console.error(fault);
  process.exitCode = 1;
}
