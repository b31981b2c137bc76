/** The page's link parameters, read and written. */

import { MAX_SEED, MODES, type Mode, type RunOptions, STAGES, type Stage } from '../game/run.ts';

export type Link =
  | { readonly opens: 'title'; readonly problem?: string }
  | { readonly opens: 'lab' }
  | { readonly opens: 'run'; readonly stage: Stage; readonly mode: Mode; readonly seed?: number };

const LONGEST_SHOWN = 16;

const oneOf = (names: readonly string[]): [string, (value: string) => boolean] => [
  names.join(' or '),
  (value) => names.includes(value.toLowerCase()),
];

/** For each parameter, what it may be, in words and as a test. */
const PARAMETERS: Record<string, [string, (value: string) => boolean]> = {
  stage: oneOf(STAGES),
  mode: oneOf(MODES),
  seed: [`a whole number from 0 to ${MAX_SEED}`, (value) => /^\d+$/.test(value) && Number(value) <= MAX_SEED],
  screen: oneOf(['lab']),
};

/** Reads `location.search`. Letter case and unknown parameters do not matter. */
export function readLink(search: string): Link {
  const given = new Map(
    [...new URLSearchParams(search)].map(([name, value]) => [name.toLowerCase(), value.trim()]),
  );
  for (const [name, [wanted, allows]] of Object.entries(PARAMETERS)) {
    const value = given.get(name);
    if (value === undefined || allows(value)) continue;
    const shown = value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}…` : value;
    return { opens: 'title', problem: `The link's ${name} "${shown}" is not ${wanted}.` };
  }
  if (given.has('screen')) return { opens: 'lab' };
  const stage = STAGES.find((name) => name === given.get('stage')?.toLowerCase());
  if (!stage) return { opens: 'title' };
  const mode = MODES.find((name) => name === given.get('mode')?.toLowerCase()) ?? 'arcade';
  return { opens: 'run', stage, mode, seed: given.has('seed') ? Number(given.get('seed')) : undefined };
}

/** Whether the page was loaded again, by the player or by a phone that had put it to sleep. */
export function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return visit?.type === 'reload' || ('wasDiscarded' in document && document.wasDiscarded === true);
}

/** The link that starts this run, on the page at `address`. */
export function linkTo(address: string, { stage, mode, seed }: RunOptions): string {
  return new URL(`?stage=${stage}&mode=${mode}&seed=${seed}`, address).href;
}
