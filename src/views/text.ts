/** One line of bitmap text, with its shadow, on whole pixels. */

import type Phaser from 'phaser';
import { createBitmap, recolour, stamp } from '../art/bitmap.ts';
import { GLYPHS, LINE_HEIGHT, printable, textWidth } from '../art/font.ts';
import type { Ink } from '../art/palette.ts';
import { DEPTH } from './look.ts';
import { bake } from './textures.ts';

export interface TextStyle {
  readonly ink?: Ink;
  /** Which part of the line stands at x. */
  readonly align?: 'left' | 'centre' | 'right';
  /** 2 for headings. */
  readonly scale?: number;
  readonly depth?: number;
}

export interface Label {
  readonly object: Phaser.GameObjects.BitmapText;
  /** Cheap when nothing has changed, so a view may call it every frame. */
  set(text: string, ink?: Ink): void;
  moveTo(x: number, y: number): void;
}

const CELL = 9;

/** A canvas cannot tint, so each ink has a font of its own. */
function fontOf(scene: Phaser.Scene, ink: Ink): string {
  const key = `font-${ink}`;
  if (scene.cache.bitmapFont.has(key)) return key;
  const strip = createBitmap(CELL * GLYPHS.size, LINE_HEIGHT);
  const chars: Record<number, object> = {};
  [...GLYPHS].forEach(([character, glyph], i) => {
    stamp(strip, recolour(glyph, { w: 'k' }), i * CELL + 1, 1);
    stamp(strip, recolour(glyph, { w: ink }), i * CELL, 0);
    const [width, height] = [glyph.width + 1, glyph.height + 1];
    const place = { x: i * CELL, y: 0, width, height };
    chars[character.charCodeAt(0)] = { ...place, xOffset: 0, yOffset: 0, xAdvance: width, kerning: {} };
  });
  const texture = bake(scene, key, () => strip);
  scene.cache.bitmapFont.add(key, {
    data: { size: 1, lineHeight: LINE_HEIGHT, chars },
    texture,
    frame: null,
  });
  return key;
}

/** `y` is the top of the capitals. Text stays put when the camera shakes. */
export function addText(
  scene: Phaser.Scene,
  x: number,
  y: number,
  text: string,
  style: TextStyle = {},
): Label {
  const { align = 'left', scale = 1, depth = DEPTH.text } = style;
  const shown = { x, y, text: '', ink: style.ink ?? 'w', width: 0 };
  const object = scene.add
    .bitmapText(x, y, fontOf(scene, shown.ink), '', scale)
    .setDepth(depth)
    .setScrollFactor(0);
  const label: Label = {
    object,
    set(next, ink = shown.ink) {
      if (ink !== shown.ink) object.setFont(fontOf(scene, ink), scale);
      shown.ink = ink;
      if (next === shown.text) return;
      shown.text = next;
      shown.width = textWidth(next) * scale;
      object.setText(printable(next));
      label.moveTo(shown.x, shown.y);
    },
    moveTo(nextX, nextY) {
      [shown.x, shown.y] = [nextX, nextY];
      object.setPosition(nextX - { left: 0, centre: shown.width >> 1, right: shown.width }[align], nextY);
    },
  };
  label.set(text);
  return label;
}

/** 1234567 as "1,234,567". */
export function grouped(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}
