/** A picture made of inks. Every sprite and backdrop is one before a palette colours it. */

import { colourOf, INKS, type Ink, type PaletteName } from './palette.ts';

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** Row by row, the character code of each pixel's ink, or 0 where it is clear. */
  readonly inks: Uint8Array;
  /** It is known to have no clear pixel, and so can be copied without a look at any. */
  readonly opaque?: true;
  /** If `finished` made it: the row, first column and end of each stretch of pixels that are not clear. */
  readonly stretches?: Int16Array;
  /** Rows that stand above the place where it is stamped, as a capital's accent does. */
  readonly rise?: number;
}

/** A sprite as written in the source: rows of ink letters, with `.` for clear. */
export type Rows = readonly string[];

/** From this width on, a bitmap is worth copying more than a pixel at a time. */
const WIDE = 32;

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
  return width >= WIDE && !bitmap.inks.includes(0) ? { ...bitmap, opaque: true } : bitmap;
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

const views = new WeakMap<Uint8Array, DataView>();

/** Making a view costs as much as stamping a small sprite, so each is kept. */
function viewOf({ inks }: Bitmap): DataView {
  const known = views.get(inks);
  if (known) return known;
  const view = new DataView(inks.buffer, inks.byteOffset, inks.length);
  views.set(inks, view);
  return view;
}

/** Writes those of four pixels that are not clear. */
function writeFour(target: DataView, at: number, four: number): void {
  // Ink codes are under 128, so adding 127 sets the top bit of each byte that is not clear.
  const solid = ((four + 0x7f7f7f7f) >> 7) & 0x01010101;
  const behind = solid === 0x01010101 ? 0 : target.getInt32(at, true) & ~Math.imul(solid, 0xff);
  target.setInt32(at, behind | four, true);
}

/** Copies all but the clear pixels of `count` groups of eight. */
function stampEights(target: DataView, to: number, source: DataView, from: number, count: number): void {
  for (let i = 0; i < 8 * count; i += 8) {
    if (source.getFloat64(from + i, true) === 0) continue;
    writeFour(target, to + i, source.getInt32(from + i, true));
    writeFour(target, to + i + 4, source.getInt32(from + i + 4, true));
  }
}

/** A bitmap that nothing will draw on again. Stamping it never looks at its clear pixels. */
export function finished(bitmap: Bitmap): Bitmap {
  const { width, height, inks } = bitmap;
  const stretches: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const first = x;
      while (x < width && inks[y * width + x]) x++;
      if (x > first) stretches.push(y, first, x);
    }
  }
  return { ...bitmap, stretches: Int16Array.from(stretches) };
}

/** Ink codes are under 128, so eight of them are never NaN, and copy exactly as one double. */
function stampStretches(
  bitmap: Bitmap,
  source: Bitmap,
  left: number,
  top: number,
  stretches: Int16Array,
): void {
  const { width, height } = bitmap;
  const sourceWidth = source.width;
  const targetView = viewOf(bitmap);
  const sourceView = viewOf(source);
  for (let i = 0; i < stretches.length; i += 3) {
    const y = stretches[i] as number;
    if (top + y < 0 || top + y >= height) continue;
    const end = Math.min(stretches[i + 2] as number, width - left);
    const from = y * sourceWidth;
    const to = (top + y) * width + left;
    let x = Math.max(stretches[i + 1] as number, -left);
    if (end - x < 8) for (; x < end; x++) targetView.setUint8(to + x, sourceView.getUint8(from + x));
    // The last eight overlap those before, so that none are left over.
    for (; x < end; x += 8) {
      const at = Math.min(x, end - 8);
      targetView.setFloat64(to + at, sourceView.getFloat64(from + at, true), true);
    }
  }
}

function stampRows(bitmap: Bitmap, source: Bitmap, left: number, top: number): void {
  const { width: targetWidth, inks } = bitmap;
  const { width: sourceWidth, inks: sourceInks } = source;
  const first = Math.max(0, -left);
  const width = Math.min(sourceWidth, targetWidth - left) - first;
  const bottom = Math.min(source.height, bitmap.height - top);
  const eights = width >= WIDE ? width >> 3 : 0;
  const targetView = eights > 0 ? viewOf(bitmap) : undefined;
  const sourceView = targetView && viewOf(source);
  for (let y = Math.max(0, -top); y < bottom && width > 0; y++) {
    const from = y * sourceWidth + first;
    const to = (top + y) * targetWidth + left + first;
    if (targetView && sourceView) stampEights(targetView, to, sourceView, from, eights);
    for (let x = 8 * eights; x < width; x++) {
      const code = sourceInks[from + x];
      if (code) inks[to + x] = code;
    }
  }
}

/** The rows of a bitmap as wide as its target lie end to end in both. */
function stampWhole(bitmap: Bitmap, source: Bitmap, top: number): void {
  const from = Math.max(0, -top) * source.width;
  const end = Math.min(source.height, bitmap.height - top) * source.width;
  const to = from + top * source.width;
  if (from >= end) return;
  if (source.opaque) bitmap.inks.set(source.inks.subarray(from, end), to);
  else stampEights(viewOf(bitmap), to, viewOf(source), from, (end - from) >> 3);
}

/** Copies all but the clear pixels of `source`, with its top left corner at (left, y). */
export function stamp(bitmap: Bitmap, source: Bitmap, left: number, y: number): void {
  const { width } = bitmap;
  const top = y - (source.rise ?? 0);
  if (source.stretches) stampStretches(bitmap, source, left, top, source.stretches);
  else if (left === 0 && source.width === width && width % 8 === 0) stampWhole(bitmap, source, top);
  else stampRows(bitmap, source, left, top);
}

/** Each pixel of `source` as a square of `zoom` pixels. */
export function magnified(source: Bitmap, zoom: number): Bitmap {
  const large = createBitmap(source.width * zoom, source.height * zoom);
  for (let y = 0, i = 0; y < large.height; y++) {
    const row = Math.floor(y / zoom) * source.width;
    for (let x = 0; x < large.width; x++) large.inks[i++] = source.inks[row + Math.floor(x / zoom)] ?? 0;
  }
  return large;
}

/** A ghost of `source`: its edge, and every other pixel within, all in one ink. */
export function ghostOf(source: Bitmap, ink: Ink): Bitmap {
  const at = (x: number, y: number): Ink | undefined => inkAt(source, x, y);
  return paint(source.width, source.height, (x, y) => {
    const within = at(x - 1, y) && at(x + 1, y) && at(x, y - 1) && at(x, y + 1);
    return at(x, y) && (!within || (x + y) % 2 === 0) ? ink : undefined;
  });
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

/**
 * As `colourInto`, but only where `bitmap` differs from `shown`, which it brings up to date. Their size is a
 * multiple of four.
 */
export function colourChanges(pixels: Uint32Array, bitmap: Bitmap, shown: Bitmap, table: Uint32Array): void {
  const [now, before] = [viewOf(bitmap), viewOf(shown)];
  const { length } = bitmap.inks;
  for (let i = 0; i < length; i += 4) {
    const four = now.getInt32(i, true);
    if (four === before.getInt32(i, true)) continue;
    pixels[i] = table[four & 127] as number;
    pixels[i + 1] = table[(four >> 8) & 127] as number;
    pixels[i + 2] = table[(four >> 16) & 127] as number;
    pixels[i + 3] = table[four >> 24] as number;
  }
  shown.inks.set(bitmap.inks);
}
