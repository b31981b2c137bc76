/** The words that are printed on the shell, and those that a screen reader says of it. */

import { CONTROLS } from '../../game/buttons.ts';
import { t } from '../../words/index.ts';
import { part } from '../parts.ts';

export function showLabels(): void {
  const printed = {
    '#failure-heading': t('failure.heading'),
    '#failure-advice': t('failure.advice'),
    '#motto': t('shell.motto'),
    '#fire .face': t('shell.fire'),
    '#back b': t('shell.back'),
    '#start b': t('shell.start'),
    '#mute-label': t('shell.mute'),
    '#full-screen-label': t('shell.fullScreen'),
  };
  for (const [selector, text] of Object.entries(printed)) {
    for (const element of document.querySelectorAll(selector)) element.textContent = text;
  }
  part('screen').setAttribute('aria-label', t('shell.screen'));
  for (const control of CONTROLS) {
    document
      .querySelector(`[data-button="${control}"]`)
      ?.setAttribute('aria-label', t(`shell.button.${control}`));
  }
}
