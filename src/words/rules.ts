/** The words for what the rules name by an id: trials, bosses, regions, a lesson's cues and advice. */

import { BOSSES } from '../game/comets/index.ts';
import { adviceOf, cueOf, type Run, type Stage } from '../game/index.ts';
import { REGION_STARTS } from '../game/ridge/index.ts';
import type { Trial } from '../game/trials.ts';

export const trialName = (trial: Trial): string => trial.name;

export const trialIdea = (trial: Trial): string => trial.idea;

/** What a lesson asks now, or nothing. ● stands for Fire. */
export const cueWords = (run: Run): string => cueOf(run)?.words ?? '';

export const adviceWords = (run: Run): string | undefined => adviceOf(run);

/** The bosses or the regions, which can be practised. */
export const landmarksOf = (stage: Stage): readonly { readonly name: string; readonly section: number }[] =>
  stage === 'comets' ? BOSSES : REGION_STARTS;
