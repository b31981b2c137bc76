/** Turns bitmaps into a looping GIF in one of the game's palettes, with each pixel doubled. */

import { GIFEncoder } from 'gifenc';
import { type Bitmap, magnified } from '../../art/bitmap.ts';
import { colourOf, INKS, type PaletteName } from '../../art/palette.ts';

const ZOOM = 2;

/** Marks a pixel that is as it was in the frame before, which is what keeps the file small. */
const UNCHANGED = INKS.length;
const KEEP_LAST_FRAME = 1;
const BITS = Math.ceil(Math.log2(UNCHANGED + 1));

/** For each ink's character code, its place in the palette. */
const INDICES = Uint8Array.from({ length: 128 }, (_, code) =>
  INKS.findIndex((ink) => ink.charCodeAt(0) === code),
);

export interface Gif {
  /** Shows a bitmap, which has no clear pixel, until `until` milliseconds into the loop. */
  add(frame: Bitmap, until: number): void;
  /** Bytes so far. */
  size(): number;
  finish(): Uint8Array<ArrayBuffer>;
}

export function createGif(name: PaletteName): Gif {
  const encoder = GIFEncoder();
  const colours = [...INKS.map((ink) => colourOf(ink, name)), 0];
  const palette = colours.map((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255]);
  let before: Bitmap | undefined;
  let elapsed = 0;
  return {
    add(frame, until) {
      const inks = frame.inks.map((code, i) => (code === before?.inks[i] ? UNCHANGED : (INDICES[code] ?? 0)));
      const large = magnified({ ...frame, inks }, ZOOM);
      // A GIF counts in hundredths of a second. Rounding the total keeps the game's own speed.
      const delay = 10 * Math.round((until - elapsed) / 10);
      encoder.writeFrame(large.inks, large.width, large.height, {
        palette: before ? undefined : palette,
        delay,
        colorDepth: BITS,
        transparent: before !== undefined,
        transparentIndex: UNCHANGED,
        dispose: KEEP_LAST_FRAME,
      });
      [before, elapsed] = [frame, elapsed + delay];
    },
    size: () => encoder.bytesView().length,
    finish() {
      encoder.finish();
      return encoder.bytesView();
    },
  };
}
