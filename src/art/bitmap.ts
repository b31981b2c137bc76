/** A picture made of inks. Every sprite and backdrop is one before a palette colours it. */

import { colourOf, INKS, type Ink, type PaletteName } from './palette.ts';

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** Row by row, the character code of each pixel's ink, or 0 where it is clear. */
  readonly inks: Uint8Array;
}

/** A sprite as written in the source: rows of ink letters, with `.` for clear. */
export type Rows = readonly string[];

export function createBitmap(width: number, height: number): Bitmap {
  return { width, height, inks: new Uint8Array(width * height) };
}

/** Sets one pixel. Like all drawing, it takes whole numbers and clips at the edges. */
export function plot(bitmap: Bitmap, x: number, y: number, ink: Ink): void {
  if (x < 0 || y < 0 || x >= bitmap.width || y >= bitmap.height) return;
  bitmap.inks[y * bitmap.width + x] = ink.charCodeAt(0);
}

/** The ink at a pixel, or undefined where it is clear or beyond the edge. */
export function inkAt(bitmap: Bitmap, x: number, y: number): Ink | undefined {
  const code = x >= 0 && x < bitmap.width && bitmap.inks[y * bitmap.width + x];
  return code ? (String.fromCharCode(code) as Ink) : undefined;
}

/** A bitmap whose every pixel is asked of `inkOf`. */
export function paint(
  width: number,
  height: number,
  inkOf: (x: number, y: number) => Ink | undefined,
): Bitmap {
  const bitmap = createBitmap(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) bitmap.inks[y * width + x] = inkOf(x, y)?.charCodeAt(0) ?? 0;
  }
  return bitmap;
}

/** Reads a sprite. Throws on a ragged row or a letter that is no ink. */
export function sprite(rows: Rows): Bitmap {
  const width = rows[0]?.length ?? 0;
  const ragged = rows.find((row) => row.length !== width);
  if (ragged !== undefined) throw new RangeError(`The row "${ragged}" is not ${width} pixels wide`);
  return paint(width, rows.length, (x, y) => {
    const letter = rows[y]?.[x];
    const ink = INKS.find((known) => known === letter);
    if (!ink && letter !== '.') throw new RangeError(`"${letter}" in the row "${rows[y]}" is no ink`);
    return ink;
  });
}

/** Copies all but the clear pixels of `source`, with its top left corner at (left, top). */
export function stamp(bitmap: Bitmap, source: Bitmap, left: number, top: number): void {
  const [right, bottom] = [
    Math.min(source.width, bitmap.width - left),
    Math.min(source.height, bitmap.height - top),
  ];
  for (let y = Math.max(0, -top); y < bottom; y++) {
    for (let x = Math.max(0, -left); x < right; x++) {
      const code = source.inks[y * source.width + x];
      if (code) bitmap.inks[(top + y) * bitmap.width + left + x] = code;
    }
  }
}

export function recolour(source: Bitmap, swaps: Partial<Record<Ink, Ink>>): Bitmap {
  const inks = source.inks.map((code) => swaps[String.fromCharCode(code) as Ink]?.charCodeAt(0) ?? code);
  return { width: source.width, height: source.height, inks };
}

/** `source` with a border of one pixel round its silhouette, and so 2 px wider and taller. */
export function outlined(source: Bitmap, ink: Ink): Bitmap {
  const at = (x: number, y: number): Ink | undefined => inkAt(source, x - 1, y - 1);
  return paint(source.width + 2, source.height + 2, (x, y) => {
    return at(x, y) ?? ((at(x - 1, y) ?? at(x + 1, y) ?? at(x, y - 1) ?? at(x, y + 1)) && ink);
  });
}

/** For each ink's character code, its opaque pixel as four RGBA bytes. */
export function pixelTable(palette: PaletteName): Uint32Array {
  const bytes = new Uint8Array(4 * 128);
  for (const ink of INKS) {
    const rgb = colourOf(ink, palette);
    bytes.set([rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255], 4 * ink.charCodeAt(0));
  }
  return new Uint32Array(bytes.buffer);
}

/** Colours a bitmap into `pixels`, through a `pixelTable`. */
export function colourInto(pixels: Uint32Array, { inks }: Bitmap, table: Uint32Array): void {
  for (let i = 0; i < inks.length; i++) pixels[i] = table[inks[i] ?? 0] ?? 0;
}

/** A box of pixels, with both ends included. It is empty while `left` is more than `right`. */
export interface Changes {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Like `colourInto`, but only where the bitmap differs from the inks in `shown`, which it brings up to date. */
export function colourChanges(
  pixels: Uint32Array,
  { inks, width, height }: Bitmap,
  shown: Uint8Array,
  table: Uint32Array,
): Changes {
  const box = { left: width, top: height, right: -1, bottom: -1 };
  // Little changes from one frame to the next, so the rest is skipped eight pixels at a time. Ink codes are
  // under 128, so no eight of them spell NaN or -0, and doubles are equal just when their bytes are.
  const eights = inks.length >> 3;
  const now = new Float64Array(inks.buffer, 0, eights);
  const before = new Float64Array(shown.buffer, 0, eights);
  for (let eight = 0; eight <= eights; eight++) {
    while (eight < eights && now[eight] === before[eight]) eight++;
    const end = Math.min(8 * eight + 8, inks.length);
    for (let i = 8 * eight; i < end; i++) {
      const ink = inks[i] ?? 0;
      if (ink === shown[i]) continue;
      shown[i] = ink;
      pixels[i] = table[ink] ?? 0;
      const x = i % width;
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x);
      box.bottom = (i - x) / width;
      box.top = Math.min(box.top, box.bottom);
    }
  }
  return box;
}
