/** The panel of the pause menu, clear of the player and of the HUD, so that X-ray can be studied. */

import type Phaser from 'phaser';
import type { Box } from '../art/panel.ts';
import { SCREEN } from '../game/run.ts';
import type { MenuLayout } from './menu.ts';
import { addPanels } from './page.ts';
import { addText } from './text.ts';
import { addXrayKey } from './xray.ts';

/** `high` is below the HUD, and so below a boss's name and health. */
const PANEL = { x: 8, width: 224, height: 60, high: 40, low: 144 } as const;

export interface PausePanel {
  readonly layout: MenuLayout;
  /** No stands in the column of the row that asked, and Yes in the middle one, whose rows never ask. */
  answers(asked: 'left' | 'right'): readonly [no: Box, yes: Box];
  /** With `xray`, the key to its lines stands in place of the heading. */
  show(heading: string, xray: boolean): void;
}

/** The player is at height `clearOf`. */
export function addPausePanel(scene: Phaser.Scene, clearOf: number): PausePanel {
  const y = clearOf > SCREEN / 2 ? PANEL.high : PANEL.low;
  addPanels(scene, [{ ...PANEL, y }]);
  const title = addText(scene, SCREEN / 2, y + 6, '', { align: 'centre', scale: 2, ink: 'q' });
  const key = addXrayKey(scene, y + 6);
  const answer = (column: number): Box => ({
    x: PANEL.x + 4 + 72 * column,
    y: y + 24,
    width: 72,
    height: 32,
  });
  return {
    layout: { x: PANEL.x + 4, y: y + 24, width: PANEL.width - 8, pitch: 16, columns: 3 },
    answers: (asked) => [answer(asked === 'left' ? 0 : 2), answer(1)],
    show(heading, xray) {
      title.set(xray ? '' : heading.toUpperCase());
      key.setVisible(xray);
    },
  };
}
