/** The furniture that menu screens share: backdrop, heading, panels, paragraphs and the line of hints. */

import { baked } from '../art/baked.ts';
import { fillRect } from '../art/draw.ts';
import { LINE_HEIGHT, textWidth, wrapText } from '../art/font.ts';
import { menuBackdrop } from '../art/menu-backdrop.ts';
import { type Box, drawPanel } from '../art/panel.ts';
import { SCREEN } from '../game/run.ts';
import type { Host } from './layers.ts';
import { DEPTH } from './look.ts';
import type { MenuLayout } from './menu.ts';
import { addPicture, addSheet, type Sheet } from './pictures.ts';
import { addText, type Label, type TextStyle } from './text.ts';

/** The panel of a full page, between its heading and its hints. */
export const BODY: Box = { x: 8, y: 29, width: 224, height: 193 };

/** A tap here goes back, for a mouse or a finger. */
export const BACK_ARROW: Box = { x: 0, y: 0, width: 36, height: 28 };

/** A tap on either half turns the page that way. */
export const TAB: Box = { x: 0, y: 0, width: SCREEN, height: BODY.y + 20 };

export const HINTS_TOP = 226;

/** Two lines at the foot of a page's body. */
export const NOTE_BOX: Box = {
  x: BODY.x + 8,
  y: BODY.y + BODY.height - 28,
  width: BODY.width - 16,
  height: 25,
};

/** The rows and the note of a menu that fills a page's body, from `top` pixels down. */
export function pageLayout(pitch: number, top = 5): { layout: MenuLayout; noteBox: Box } {
  return { layout: { x: BODY.x + 5, y: BODY.y + top, width: BODY.width - 10, pitch }, noteBox: NOTE_BOX };
}

const backdrop = baked(() => menuBackdrop(SCREEN));

/** The name of a button, and what it does here. */
export type Hint = readonly [button: string, action: string];

/** Draws `panels` and the strip behind the hints. The screen may draw more on the sheet. */
export function addPanels(host: Host, panels: readonly Box[]): Sheet {
  const sheet = addSheet(host, SCREEN, SCREEN, DEPTH.panel);
  sheet.redraw((bitmap) => {
    for (const box of panels) drawPanel(bitmap, box);
    fillRect(bitmap, 0, HINTS_TOP, SCREEN, SCREEN - HINTS_TOP, 'k');
  });
  return sheet;
}

export function addBackdrop(host: Host): void {
  addPicture(host, backdrop(), 0, 0, DEPTH.backdrop);
}

/** A screen of its own: the night sky, a heading, the arrow back and `panels`. A long heading is not doubled. */
export function addPage(host: Host, heading: string, panels: readonly Box[] = [BODY]): Sheet {
  const words = heading.toUpperCase();
  const scale = 2 * textWidth(words) <= SCREEN - 2 * (BODY.x + 12) ? 2 : 1;
  addBackdrop(host);
  addText(host, BODY.x + 2, 11, '←', { ink: 'U' });
  addText(host, SCREEN / 2, 14 - 3 * scale, words, { align: 'centre', scale, ink: 'q' });
  return addPanels(host, panels);
}

/** Names the page that is open, among `count` that Left and Right turn through. */
export function addTab(host: Host, name: string, index: number, count: number): void {
  const y = BODY.y + 7;
  addText(host, BODY.x + 10, y, '◀', { ink: 'p' });
  addText(host, SCREEN / 2, y, `${name.toUpperCase()}  (${index + 1}/${count})`, {
    align: 'centre',
    ink: 'p',
  });
  addText(host, BODY.x + BODY.width - 10, y, '▶', { align: 'right', ink: 'p' });
}

/** Names the chosen row, where its tile has no room for words. Returns the function that sets it. */
export function addRowName(host: Host, y: number): (row: { label: string; dim?: boolean }) => void {
  const name = addText(host, SCREEN / 2, y, '', { align: 'centre' });
  return ({ label, dim }) => name.set(label.toUpperCase(), dim ? '5' : 'q');
}

/** A line across the body: a name at the left, and a figure at the right. */
export function addCaption(host: Host, y: number, name: string, figure: string): void {
  addText(host, BODY.x + 9, y, name, { ink: 'U' });
  addText(host, BODY.x + BODY.width - 9, y, figure, { align: 'right', ink: 'p' });
}

/** Text wrapped to the box's width, in the middle of its height. Returns the function that sets it. */
export function addParagraph(host: Host, box: Box, style: TextStyle): (text: string) => void {
  const x = style.align === 'centre' ? box.x + (box.width >> 1) : box.x;
  let labels: Label[] = [];
  return (text) => {
    for (const { object } of labels) object.destroy();
    const lines = wrapText(text, box.width);
    const top = box.y + ((box.height - lines.length * LINE_HEIGHT + 3) >> 1);
    labels = lines.map((line, i) => addText(host, x, top + i * LINE_HEIGHT, line, { ...style, room: box }));
  };
}

/** The line at the foot of the screen. Returns the function that sets it. */
export function addHints(host: Host): (hints: readonly Hint[]) => void {
  const [space, gap] = [4, 11];
  let labels: Label[] = [];
  return (hints) => {
    for (const { object } of labels) object.destroy();
    const words = hints.flat();
    const advances = words.map((word, i) => textWidth(word) + (i % 2 === 0 ? space : gap));
    let x = (SCREEN + gap - advances.reduce((sum, advance) => sum + advance, 0)) >> 1;
    labels = words.map((word, i) => {
      const label = addText(host, x, HINTS_TOP + 3, word, { ink: i % 2 === 0 ? 'p' : '6' });
      x += advances[i] ?? 0;
      return label;
    });
  };
}
