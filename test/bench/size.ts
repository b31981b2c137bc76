/** `npm run size`: fails if the built site is over its budget or ships Phaser's physics. */

import { BUDGET_KB, codeFiles, faultsOf, gzippedKb } from './budget.ts';

const files = codeFiles('dist');
console.log(`Script, HTML and CSS: ${gzippedKb(files).toFixed(1)} of ${BUDGET_KB} kB gzipped`);
for (const fault of faultsOf(files)) {
  console.error(fault);
  process.exitCode = 1;
}
