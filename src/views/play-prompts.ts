/** What a trial and a lesson say of their own buttons, over the run. */

import { textWidth } from '../art/font.ts';
import { fillRounded } from '../art/panel.ts';
import { SCREEN } from '../game/run.ts';
import { t } from '../words/index.ts';
import { rowClearOf } from './count-in.ts';
import { addHudSheet, addHudText, addPrompt, onChange } from './hud.ts';
import type { Host } from './layers.ts';
import { addHints, addPanels } from './page.ts';

const CORNER = { y: SCREEN - 14, height: 13 } as const;

/** A button and what it does, at the bottom left. Returns the function that sets it. An empty action hides it. */
export function addCornerHint(host: Host): (button: string, action: string) => void {
  const sheet = addHudSheet(host, 1, CORNER.y, SCREEN / 2, CORNER.height);
  const name = addHudText(host, 4, CORNER.y + 3, { ink: 'p' });
  const verb = addHudText(host, 0, CORNER.y + 3, { ink: '6' });
  return onChange((button, action) => {
    const width = textWidth(button) + textWidth(action) + 11;
    name.set(action && button);
    verb.set(action);
    verb.moveTo(textWidth(button) + 8, CORNER.y + 3);
    sheet.image.setVisible(action !== '');
    sheet.redraw((bitmap) => fillRounded(bitmap, { x: 0, y: 0, width, height: CORNER.height }, 'k'));
  });
}

/**
 * After a lost trial: what went wrong and who won, clear of the contact at height `clearOf`.
 * Returns the function that names the buttons which try again and leave.
 */
export function addRetryPrompt(
  host: Host,
  clearOf: number,
  advice: string,
  verdict?: string,
): (retry: string, leave: string) => void {
  const top = rowClearOf(clearOf);
  addPrompt(host, top)(advice);
  if (verdict) addPrompt(host, top + 16)(verdict, 'G');
  addPanels(host, []);
  const [prompt, hints] = [addPrompt(host, top + (verdict ? 32 : 16)), addHints(host)];
  return onChange((retry, leave) => {
    prompt(t('trial.tryAgain', { button: retry }), 'p');
    hints([
      [retry, t('results.retry')],
      [leave, t('hint.back')],
    ]);
  });
}
