/** The marks and words that grade a near miss. Each grade adds to the one before, so a still tells them apart. */

import { type Bitmap, createBitmap } from '../art/bitmap.ts';
import { line, ring } from '../art/draw.ts';
import { textWidth } from '../art/font.ts';
import type { Ink } from '../art/palette.ts';
import { drawPanel, fillRounded } from '../art/panel.ts';
import type { Point } from '../collision/index.ts';
import type { Grade } from '../game/grades.ts';
import { clamp } from '../game/integers.ts';
import { SCREEN } from '../game/run.ts';
import { FOOT, HIGH_BANNER, onChange } from './hud.ts';
import type { Host } from './layers.ts';
import { DEPTH, look } from './look.ts';
import { addPicture, BLANK } from './pictures.ts';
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

/** The plate's size, and the middle of the top of its words and of its points. */
function layOut(words: string, paid: string, scale: number, inLine: boolean) {
  const width = textWidth(words) * scale + 11;
  const named = { x: width >> 1, y: 5 };
  if (!inLine) return { width, height: 7 * scale + 21, named, paid: { x: named.x, y: 7 * scale + 9 } };
  const more = paid ? textWidth(paid) + 6 : 0;
  return {
    width: width + more,
    height: FOOT,
    named: { x: named.x, y: 7 - 3 * scale },
    paid: { x: width + (more >> 1) - 3, y: 4 },
  };
}

/**
 * The plate that names a razor's pixels and its points. Returns the function that shows it round a place, on the
 * screen and below the status, or else in one line `atFoot`. No words hide it.
 */
export function addRazorPlate(
  host: Host,
  atFoot: boolean,
): (words: string, paid: string, at: Point, large: boolean) => void {
  const panel = addPicture(host, BLANK, 0, 0, DEPTH.notes);
  const style = { align: 'centre', depth: DEPTH.notes } as const;
  const labels = [1, 2].map((scale) => addText(host, 0, 0, '', { ...style, scale }));
  const points = addText(host, 0, 0, '', { ...style, ink: 'p' });
  let plate = layOut('', '', 1, atFoot);
  const paint = onChange((words: string, paid: string, scale: number) => {
    plate = layOut(words, paid, scale, atFoot);
    panel.setVisible(words !== '');
    const box = { x: 0, y: 0, width: plate.width, height: plate.height };
    panel.bitmap = createBitmap(box.width, box.height);
    // Large words leave the foot no room for a rim.
    if (atFoot && scale > 1) fillRounded(panel.bitmap, box, 'k');
    else drawPanel(panel.bitmap, box, 'w');
    for (const [i, label] of labels.entries()) label.set(i + 1 === scale ? words : '');
    points.set(words && paid);
  });
  return (words, paid, at, large) => {
    paint(words, paid, large ? 2 : 1);
    if (!words) return;
    const { width, height } = plate;
    const x = clamp((atFoot ? SCREEN / 2 : at.x) - (width >> 1), 2, SCREEN - 2 - width);
    const y = atFoot ? SCREEN - FOOT : clamp(at.y - (height >> 1), HIGH_BANNER - 3, SCREEN - FOOT - height);
    panel.setPosition(x, y);
    for (const label of labels) label.moveTo(x + plate.named.x, y + plate.named.y);
    points.moveTo(x + plate.paid.x, y + plate.paid.y);
  };
}
