/** Checks the options of a new run. */

import { LIVES, MAX_SEED, MODES, type RunOptions, STAGES } from './run.ts';

/** Far beyond what anyone can reach. */
export const MAX_SECTION = 100_000;

function refuse(name: string, wanted: string, value: unknown): never {
  const shown = typeof value === 'string' ? `"${value}"` : String(value);
  throw new RangeError(`${name} must be ${wanted}, not ${shown}`);
}

function checkInteger(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  refuse(name, `an integer from ${least} to ${most}`, value);
}

/** Throws a `RangeError` that names the first bad option. */
export function checkOptions({ stage, mode, seed, from }: RunOptions): void {
  if (!STAGES.includes(stage)) refuse('stage', STAGES.join(' or '), stage);
  if (!MODES.includes(mode)) refuse('mode', MODES.join(' or '), mode);
  checkInteger('seed', seed, 0, MAX_SEED);
  if (!from) return;
  if (mode !== 'arcade') refuse('mode', 'arcade to start from a checkpoint', mode);
  checkInteger('from.section', from.section, 0, MAX_SECTION);
  checkInteger('from.score', from.score, 0, Number.MAX_SAFE_INTEGER);
  checkInteger('from.lives', from.lives, 1, LIVES);
}
