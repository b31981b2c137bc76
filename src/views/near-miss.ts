/** The marks and words that grade a near miss. Each grade adds to the one before, so a still tells them apart. */

import type { Bitmap } from '../art/bitmap.ts';
import { line, ring } from '../art/draw.ts';
import { textWidth } from '../art/font.ts';
import type { Ink } from '../art/palette.ts';
import { drawPanel } from '../art/panel.ts';
import type { Point } from '../collision/index.ts';
import type { Grade } from '../game/grades.ts';
import { clamp } from '../game/integers.ts';
import { SCREEN } from '../game/run.ts';
import { HUD_CORNER, onChange } from './hud.ts';
import type { Host } from './layers.ts';
import { DEPTH, look } from './look.ts';
import { addSheet } from './pictures.ts';
import { addText } from './text.ts';

/** The steps that a mark lasts, its rays and their length in pixels, and its ink. */
export const MARKS: Record<Grade, { life: number; rays: number; length: number; ink: Ink }> = {
  near: { life: 12, rays: 0, length: 0, ink: '7' },
  close: { life: 16, rays: 4, length: 6, ink: 'p' },
  razor: { life: 26, rays: 12, length: 20, ink: 'w' },
};

/** A ring that spreads from `at`, with rays that fly off it. */
export function drawMark(live: Bitmap, at: Point, grade: Grade, age: number): void {
  const { life, rays, length, ink } = MARKS[grade];
  const share = look.reducedMotion ? 0.3 : age / life;
  const radius = Math.round(5 + (6 + length / 2) * Math.sqrt(share));
  ring(live, at, radius, ink, grade === 'near' || share > 0.6 ? 2 : 1);
  for (let i = 0; i < rays; i++) {
    const angle = Math.PI * ((2 * i) / rays + 0.25);
    const tip = radius + 3 + length * (1 - share) * (i % 3 === 0 || rays < 6 ? 1 : 0.45);
    const along = (reach: number, down: number): Point => ({
      x: at.x + Math.round(reach * Math.cos(angle)),
      y: at.y + Math.round(reach * Math.sin(angle)) + down,
    });
    line(live, along(radius + 3, 1), along(tip, 1), 'k');
    line(live, along(radius + 3, 0), along(tip, 0), ink);
  }
}

/**
 * The plate that names a razor's pixels, over its points. Returns the function that shows it round a place, on the
 * screen and below the score. No words hide it.
 */
export function addRazorPlate(host: Host): (words: string, paid: string, at: Point, large: boolean) => void {
  const sheet = addSheet(host, SCREEN / 2 + 20, 35, DEPTH.notes);
  const style = { align: 'centre', depth: DEPTH.notes } as const;
  const labels = [1, 2].map((scale) => addText(host, 0, 0, '', { ...style, scale }));
  const points = addText(host, 0, 0, '', { ...style, ink: 'p' });
  const box = { x: 0, y: 0, width: 0, height: 0 };
  const paint = onChange((words: string, paid: string, scale: number) => {
    Object.assign(box, { width: textWidth(words) * scale + 11, height: 7 * scale + 21 });
    sheet.image.setVisible(words !== '');
    sheet.redraw((bitmap) => drawPanel(bitmap, box, 'w'));
    for (const [i, label] of labels.entries()) label.set(i + 1 === scale ? words : '');
    points.set(words && paid);
  });
  return (words, paid, at, large) => {
    paint(words, paid, large ? 2 : 1);
    const x = clamp(at.x - (box.width >> 1), 2, SCREEN - 2 - box.width);
    const y = clamp(at.y - (box.height >> 1), HUD_CORNER.height, SCREEN - 2 - box.height);
    sheet.image.setPosition(x, y);
    for (const label of labels) label.moveTo(x + (box.width >> 1), y + 5);
    points.moveTo(x + (box.width >> 1), y + box.height - 12);
  };
}
