/** Says on the page why the game cannot run. A script that never arrives is caught in index.html. */

import { part } from './shell/parts.ts';

export function showFailure(cause: unknown): void {
  part('cause').textContent = cause instanceof Error ? cause.message || cause.name : String(cause);
  part('failure').hidden = false;
}
