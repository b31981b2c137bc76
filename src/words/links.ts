/** Why a link or a replay cannot be opened, as the player is told it. */

import { MAX_SEED } from '../game/run.ts';
import { LONGEST_MESSAGE, MAX_CHARACTERS, MOST_RUNS, type Problem, type Refusal } from '../replay/index.ts';
import { t } from './index.ts';

export const refusalWords = ({ reason }: Pick<Refusal, 'reason'>): string =>
  t(`refusal.${reason}`, { characters: MAX_CHARACTERS, runs: MOST_RUNS });

export function problemWords(problem: Problem): string {
  if (problem.code !== 'bad-value') return t(`link.${problem.code}`, { characters: LONGEST_MESSAGE });
  return t(`link.bad-${problem.parameter}`, { value: problem.value, most: String(MAX_SEED) });
}
