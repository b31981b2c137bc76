/** The panel of the pause menu, clear of the player and of the HUD, so that X-ray can be studied. */

import type Phaser from 'phaser';
import { type Box, drawPanel } from '../art/panel.ts';
import type { Run } from '../game/index.ts';
import { SCREEN } from '../game/run.ts';
import { HIGH_BANNER } from './hud.ts';
import type { Layer } from './layers.ts';
import { DEPTH } from './look.ts';
import type { MenuLayout } from './menu.ts';
import { addPanels } from './page.ts';
import { addSheet } from './pictures.ts';
import { focusOf } from './run-view.ts';
import { addText } from './text.ts';
import { addXrayKey } from './xray.ts';

/** `high` is below the HUD, and so below a boss's name and health. */
const PANEL = { x: 8, width: 224, height: 56, high: HIGH_BANNER - 2, low: 170 } as const;

export interface PausePanel {
  readonly layout: MenuLayout;
  /** A place for notices, in the other half of the screen. */
  readonly noticeTop: number;
  /** No stands in the column of the row that asked, and Yes in the middle one, whose rows never ask. */
  answers(asked: 'left' | 'right'): readonly [no: Box, yes: Box];
  /** With `xray`, the key to its lines stands in place of the heading. */
  show(heading: string, xray: boolean): void;
}

/** It keeps clear of the player and of a bargain's offers. Its ground is on `behind`, so a danger shows in front. */
export function addPausePanel(scene: Phaser.Scene, behind: Layer, run: Run): PausePanel {
  const hasOffers = run.stage === 'comets' && run.mode === 'arcade' && run.part === 'bargain';
  const y = hasOffers || focusOf(run).y > SCREEN / 2 ? PANEL.high : PANEL.low;
  addPanels(scene, []);
  drawPanel(addSheet(behind, SCREEN, SCREEN, DEPTH.notes).bitmap, { ...PANEL, y });
  const title = addText(scene, SCREEN / 2, y + 5, '', {
    align: 'centre',
    scale: 2,
    ink: 'q',
  });
  const key = addXrayKey(scene, y + 5);
  const answer = (column: number): Box => ({
    x: PANEL.x + 4 + 72 * column,
    y: y + 21,
    width: 72,
    height: 32,
  });
  return {
    layout: { x: PANEL.x + 4, y: y + 21, width: PANEL.width - 8, pitch: 16, columns: 3 },
    noticeTop: y === PANEL.low ? PANEL.high : SCREEN,
    answers: (asked) => [answer(asked === 'left' ? 0 : 2), answer(1)],
    show(heading, xray) {
      title.set(xray ? '' : heading.toUpperCase());
      key.setVisible(xray);
    },
  };
}
