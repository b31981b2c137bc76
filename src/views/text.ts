/** One line of text as a picture, which is painted again only when its words or its ink change. */

import { lettering, textWidth } from '../art/font.ts';
import type { Ink } from '../art/palette.ts';
import type { Box } from '../art/panel.ts';
import type { Picture } from './display.ts';
import type { Host } from './layers.ts';
import { DEPTH } from './look.ts';
import { addPicture, BLANK } from './pictures.ts';

export interface TextStyle {
  readonly ink?: Ink;
  /** Which part of the line stands at x. */
  readonly align?: 'left' | 'centre' | 'right';
  /** 2 for headings. */
  readonly scale?: number;
  readonly depth?: number;
  /** Black all round in place of a shadow, for words that stand on a bright sky. */
  readonly rimmed?: boolean;
  /** Nothing is clipped to it: the tests name the words that leave it, in any language. */
  readonly room?: Box;
}

export interface Label {
  readonly object: Picture;
  /** Cheap when nothing has changed, so a view may call it every frame. */
  set(text: string, ink?: Ink): void;
  moveTo(x: number, y: number): void;
}

/** `y` is the top of the capitals. */
export function addText(host: Host, x: number, y: number, text: string, style: TextStyle = {}): Label {
  const { align = 'left', scale = 1, depth = DEPTH.text, rimmed = false } = style;
  const rim = rimmed ? scale : 0;
  const shown = { x, y, ink: style.ink ?? 'w' };
  const object = addPicture(host, BLANK, x, y, depth);
  object.room = style.room;
  const label: Label = {
    object,
    set(next, ink = shown.ink) {
      if (next === object.text && ink === shown.ink) return;
      shown.ink = ink;
      object.text = next;
      object.bitmap = lettering(next, ink, scale, rimmed);
      label.moveTo(shown.x, shown.y);
    },
    moveTo(nextX, nextY) {
      shown.x = nextX;
      shown.y = nextY;
      // The shadow and the rim do not count.
      const width = Math.max(0, object.width - scale - rim);
      object.setPosition(
        nextX - rim - (align === 'left' ? 0 : align === 'centre' ? width >> 1 : width),
        nextY - rim,
      );
    },
  };
  label.set(text);
  return label;
}

/** `text`, or as much of it as fits in `width` pixels with an ellipsis. */
export function fitted(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  let start = text;
  while (start && textWidth(`${start}…`) > width) start = start.slice(0, -1).trimEnd();
  return start && `${start}…`;
}
