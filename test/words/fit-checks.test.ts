/** Each check of `support/fit.ts` can fail. */

import { describe, expect, test } from 'vitest';
import { addPanels, addParagraph } from '../../src/views/page.ts';
import { addCue } from '../../src/views/status.ts';
import { addText, fitted } from '../../src/views/text.ts';
import { t } from '../../src/words/index.ts';
import { faultsOf, linesAmong } from '../support/fit.ts';
import { createScene } from '../support/screen.ts';

describe('the check names words', () => {
  const box = { x: 20, y: 20, width: 40, height: 12 };
  const inPanel = (scene, text) => [addPanels(scene, [box]), addText(scene, 24, 22, text)];
  const faultsIn = (draw) => {
    const scene = createScene();
    draw(scene);
    return faultsOf(linesAmong(scene.shown())).join();
  };

  test.each([
    ['shows a key', (scene) => addText(scene, 0, 0, t('title.nothing'))],
    ['the font lacks', (scene) => addText(scene, 0, 0, 'Жук')],
    ['leaves the screen', (scene) => addText(scene, 230, 0, 'Edge')],
    ['leaves its room', (scene) => addParagraph(scene, box, {})('One line too many')],
    [
      'leaves its room',
      (scene) => addCue(scene, 60)('A cue that is so long that it needs a third line to say it'),
    ],
    ['leaves its panel', (scene) => inPanel(scene, 'Far too wide')],
    ['is cut short', (scene) => addText(scene, 0, 0, fitted('Far too wide', 30))],
    ['overlaps', (scene) => [addText(scene, 0, 0, 'One'), addText(scene, 8, 3, 'Two')]],
  ])('where one %s', (fault, draw) => {
    expect(faultsIn(draw)).toContain(fault);
  });

  test('only then', () => {
    expect(faultsIn((scene) => inPanel(scene, 'Fits'))).toBe('');
  });
});
