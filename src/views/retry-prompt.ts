/** What a lost trial says, over the run. */

import { t } from '../words/index.ts';
import { rowClearOf } from './count-in.ts';
import { addPrompt, onChange } from './hud.ts';
import type { Host } from './layers.ts';
import { addHints, addPanels, type Hint } from './page.ts';

/**
 * After a lost trial: what went wrong and who won, clear of the contact at height `clearOf`.
 * Returns the function that names the buttons which try again and leave.
 */
export function addRetryPrompt(
  host: Host,
  clearOf: number,
  advice: string,
  verdict?: string,
  more: readonly Hint[] = [],
): (retry: string, leave: string) => void {
  const top = rowClearOf(clearOf);
  addPrompt(host, top)(advice);
  if (verdict) addPrompt(host, top + 16)(verdict, 'G');
  addPanels(host, []);
  const [prompt, hints] = [addPrompt(host, top + (verdict ? 32 : 16)), addHints(host)];
  return onChange((retry, leave) => {
    prompt(t('trial.tryAgain', { button: retry }), 'p');
    hints([[retry, t('results.retry')], ...more, [leave, t('hint.back')]]);
  });
}
