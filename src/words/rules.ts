/** The words for what the rules name by an id: trials, bosses, regions, a lesson's cues and advice. */

import { BOSSES } from '../game/comets/index.ts';
import { adviceOf, cueOf, type Run, type Stage } from '../game/index.ts';
import { REGION_STARTS } from '../game/ridge/index.ts';
import type { Trial } from '../game/trials.ts';
import { t } from './index.ts';

export const trialName = ({ id }: Pick<Trial, 'id'>): string => t(`trials.${id}.name`);

export const trialIdea = ({ id }: Pick<Trial, 'id'>): string => t(`trials.${id}.idea`);

/** What a lesson asks now, or nothing. ● stands for Fire. */
export function cueWords(run: Run): string {
  const cue = cueOf(run);
  return cue ? t(`cue.${cue.id}`) : '';
}

export function adviceWords(run: Run): string | undefined {
  const advice = adviceOf(run);
  return advice && t(`advice.${advice}`);
}

/** The bosses or the regions, which can be practised. */
export function landmarksOf(stage: Stage): readonly { readonly name: string; readonly section: number }[] {
  return stage === 'comets'
    ? BOSSES.map(({ id, section }) => ({ name: t(`boss.${id}.name`), section }))
    : REGION_STARTS.map(({ id, section }) => ({ name: t(`region.${id}.name`), section }));
}
