/** The parts from which each stage builds its HUD. Each `add…` returns the function that updates it. */

import { type Bitmap, stamp } from '../art/bitmap.ts';
import { fillRect } from '../art/draw.ts';
import { textWidth } from '../art/font.ts';
import type { Ink } from '../art/palette.ts';
import { type Box, drawPanel, fillRounded } from '../art/panel.ts';
import { SCREEN } from '../game/run.ts';
import { formatNumber } from '../words/index.ts';
import type { Host } from './layers.ts';
import { DEPTH, withFireNamed } from './look.ts';
import { addSheet, type Sheet } from './pictures.ts';
import { addText, type Label, type TextStyle } from './text.ts';

/** Pixels between the HUD and the screen's edge. */
export const MARGIN = 4;

/** The top left corner, where the score and the multiplier stand. Nothing may cover it. */
export const HUD_CORNER: Box = { x: 0, y: 0, width: 76, height: 30 };

/** The rows at the screen's foot, below Ridge's deepest valley, that hold one message at a time. */
export const FOOT = 16;

/** The top of a banner in the upper half, below the row of the lead and the par. */
export const HIGH_BANNER = HUD_CORNER.height + 15;

export function addHudText(host: Host, x: number, y: number, style: TextStyle = {}): Label {
  return addText(host, x, y, '', { depth: DEPTH.hud + 1, ...style });
}

export function addHudSheet(host: Host, x: number, y: number, width: number, height: number): Sheet {
  const sheet = addSheet(host, width, height, DEPTH.hud);
  sheet.image.setPosition(x, y);
  return sheet;
}

/** Wraps `draw` so that it runs only when its arguments differ from the last call's. */
export function onChange<Values extends unknown[]>(
  draw: (...values: Values) => void,
): (...values: Values) => void {
  let last: Values | undefined;
  return (...values) => {
    let same = last?.length === values.length;
    for (let i = 0; same && i < values.length; i++) same = values[i] === last?.[i];
    if (same) return;
    last = values;
    draw(...values);
  };
}

/** The score, at the top left. */
export function addScore(host: Host): (score: number) => void {
  const label = addHudText(host, MARGIN, MARGIN);
  return onChange((score) => label.set(formatNumber(score)));
}

interface IconRow {
  /** The icon when it is there, and when it is spent. */
  readonly frames: () => readonly [Bitmap, Bitmap];
  readonly most: number;
  /** The top left of the first icon, and the pixels from one to the next. */
  readonly x: number;
  readonly y: number;
  readonly pitch: number;
}

/** A count shown as icons: shields, planes or crates. */
export function addIcons(host: Host, { frames, most, x, y, pitch }: IconRow): (count: number) => void {
  const [there, spent] = frames();
  const sheet = addHudSheet(host, x, y, (most - 1) * pitch + there.width, there.height);
  return onChange((count) =>
    sheet.redraw((bitmap) => {
      for (let i = 0; i < most; i++) stamp(bitmap, i < count ? there : spent, i * pitch, 0);
    }),
  );
}

/** A bar, 7 px high, that is filled to `share` (0 to 1). */
export function addGauge(host: Host, x: number, y: number, width: number): (share: number, ink: Ink) => void {
  const sheet = addHudSheet(host, x, y, width, 7);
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

/**
 * One line in a small panel across the middle at height `y`, to teach or to warn. An empty line hides it.
 * At `DEPTH.notes` the sprites pass in front.
 */
export function addPrompt(
  host: Host,
  y: number,
  depth: number = DEPTH.hud,
): (text: string, ink?: Ink) => void {
  const sheet = addHudSheet(host, 0, y, SCREEN, 17);
  const label = addHudText(host, SCREEN / 2, y + 5, { align: 'centre', depth });
  sheet.image.setDepth(depth).setVisible(false);
  const show = onChange((text: string, ink: Ink) => {
    const half = (textWidth(text) >> 1) + 7;
    label.set(text, ink);
    sheet.image.setVisible(text !== '');
    sheet.redraw((bitmap) =>
      drawPanel(bitmap, { x: SCREEN / 2 - half, y: 0, width: 2 * half + 1, height: 17 }),
    );
  });
  return (text, ink = 'q') => show(text && withFireNamed(text), ink);
}

/** A heading with a line under it, for a wave, a region or the ending. Empty lines hide it. */
export function addBanner(host: Host, y: number): (heading: string, line?: string) => void {
  const style = { align: 'centre', rimmed: true, depth: DEPTH.notes } as const;
  const top = addHudText(host, SCREEN / 2, y, { ...style, scale: 2, ink: 'q' });
  const bottom = addHudText(host, SCREEN / 2, y + 18, style);
  return (heading, line = '') => {
    top.set(heading);
    bottom.set(line);
  };
}
