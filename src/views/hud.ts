/** The parts from which each stage builds its HUD. Each `add…` answers with the function that updates it. */

import type Phaser from 'phaser';
import { type Bitmap, createBitmap, stamp } from '../art/bitmap.ts';
import { fillRect } from '../art/draw.ts';
import { textWidth } from '../art/font.ts';
import type { Ink } from '../art/palette.ts';
import { drawPanel, fillRounded } from '../art/panel.ts';
import { SCREEN } from '../game/run.ts';
import { DEPTH, withFireNamed } from './look.ts';
import { addText, grouped, type Label, type TextStyle } from './text.ts';
import { addImage, addSheet, bake, type Sheet } from './textures.ts';

/** Pixels between the HUD and the screen's edge. */
export const MARGIN = 4;

export function addHudText(scene: Phaser.Scene, x: number, y: number, style: TextStyle = {}): Label {
  return addText(scene, x, y, '', { depth: DEPTH.hud + 1, ...style });
}

export function addHudSheet(
  scene: Phaser.Scene,
  key: string,
  x: number,
  y: number,
  width: number,
  height: number,
): Sheet {
  const sheet = addSheet(scene, key, width, height, DEPTH.hud);
  sheet.image.setPosition(x, y).setScrollFactor(0);
  return sheet;
}

/** Wraps `draw` so that it runs only when its arguments differ from the last call's. */
export function onChange<Values extends unknown[]>(
  draw: (...values: Values) => void,
): (...values: Values) => void {
  let last: Values | undefined;
  return (...values) => {
    if (last?.every((value, i) => value === values[i])) return;
    last = values;
    draw(...values);
  };
}

/** The score, at the top left. */
export function addScore(scene: Phaser.Scene): (score: number) => void {
  const label = addHudText(scene, MARGIN, MARGIN);
  return onChange((score) => label.set(grouped(score)));
}

/** The multiplier under the score, with a pip for each level. */
export function addMultiplier(scene: Phaser.Scene, most: number): (level: number) => void {
  const top = MARGIN + 10;
  const label = addHudText(scene, MARGIN, top);
  const pips = addHudSheet(scene, `pips-${most}`, MARGIN + 14, top, 3 * most + 1, 8);
  return onChange((level) => {
    const ink = level === most ? 'q' : level > 1 ? 'p' : '6';
    label.set(`×${level}`, ink);
    pips.redraw((bitmap) => {
      for (let i = 0; i < most; i++) {
        const height = 2 + Math.round((4 * i) / (most - 1));
        fillRect(bitmap, 3 * i, 6 - height, 4, height + 2, 'k');
        fillRect(bitmap, 3 * i + 1, 7 - height, 2, height, i < level ? ink : '2');
      }
    });
  });
}

interface IconRow {
  readonly key: string;
  /** The icon when it is there, and when it is spent. */
  readonly frames: () => readonly [Bitmap, Bitmap];
  readonly most: number;
  /** The top left of the first icon, and the pixels from one to the next. */
  readonly x: number;
  readonly y: number;
  readonly pitch: number;
}

/** A count shown as icons: shields, planes or crates. */
export function addIcons(
  scene: Phaser.Scene,
  { key, frames, most, x, y, pitch }: IconRow,
): (count: number) => void {
  // A frame for each count.
  const rows = bake(scene, `${key}-row`, () => {
    const [there, spent] = frames();
    return Array.from({ length: most + 1 }, (_, count) => {
      const row = createBitmap((most - 1) * pitch + there.width, there.height);
      for (let i = 0; i < most; i++) stamp(row, i < count ? there : spent, i * pitch, 0);
      return row;
    });
  });
  const image = addImage(scene, x, y, rows, DEPTH.hud).setScrollFactor(0);
  return onChange((count) => void image.setFrame(count));
}

/** A bar, 7 px high, that is filled to `share` (0 to 1). */
export function addGauge(
  scene: Phaser.Scene,
  key: string,
  x: number,
  y: number,
  width: number,
): (share: number, ink: Ink) => void {
  const sheet = addHudSheet(scene, key, x, y, width, 7);
  const fill = onChange((pixels: number, ink: Ink) =>
    sheet.redraw((bitmap) => {
      fillRounded(bitmap, { x: 0, y: 0, width, height: 7 }, 'k');
      fillRect(bitmap, 1, 1, width - 2, 5, '2');
      fillRect(bitmap, 1, 1, pixels, 5, ink);
      fillRect(bitmap, 1, 1, pixels, 1, 'q');
    }),
  );
  return (share, ink) => fill(Math.ceil(share * (width - 2)), ink);
}

/** The name that prompts and banners have among the scene's objects, so that a menu can hide them. */
export const CAPTION = 'caption';

/**
 * One line in a small panel across the middle at height `y`, to teach or to warn. An empty line hides it.
 * `depth` is the panel's: the words are always in front.
 */
export function addPrompt(
  scene: Phaser.Scene,
  y: number,
  depth: number = DEPTH.hud,
): (text: string, ink?: Ink) => void {
  const sheet = addHudSheet(scene, `prompt-${y}`, 0, y, SCREEN, 17);
  const label = addHudText(scene, SCREEN / 2, y + 5, { align: 'centre', depth: DEPTH.text });
  sheet.image.setName(CAPTION).setDepth(depth).setVisible(false);
  label.object.setName(CAPTION);
  const show = onChange((text: string, ink: Ink) => {
    const half = (textWidth(text) >> 1) + 7;
    label.set(text, ink);
    sheet.image.setVisible(text !== '');
    sheet.redraw((bitmap) =>
      drawPanel(bitmap, { x: SCREEN / 2 - half, y: 0, width: 2 * half + 1, height: 17 }),
    );
  });
  return (text, ink = 'q') => show(withFireNamed(text), ink);
}

/** A heading with a line under it, for a wave, a region or the ending. Empty lines hide it. */
export function addBanner(scene: Phaser.Scene, y: number): (heading: string, line?: string) => void {
  const top = addHudText(scene, SCREEN / 2, y, { align: 'centre', scale: 2, ink: 'q' });
  const bottom = addHudText(scene, SCREEN / 2, y + 19, { align: 'centre' });
  for (const { object } of [top, bottom]) object.setName(CAPTION);
  return (heading, line = '') => {
    top.set(heading);
    bottom.set(line);
  };
}
