/** Turns bitmaps into a looping GIF in one of the game's palettes, with each pixel doubled. */

import { GIFEncoder } from 'gifenc';
import { type Bitmap, magnified } from '../../art/bitmap.ts';
import { colourOf, INKS, type PaletteName } from '../../art/palette.ts';
import { STEPS_PER_SECOND } from '../../game/run.ts';

const ZOOM = 2;

/** Marks a pixel that is as it was in the frame before, which is what keeps the file small. */
const UNCHANGED = INKS.length;
const KEEP_LAST_FRAME = 1;
const BITS = Math.ceil(Math.log2(UNCHANGED + 1));

/** For each ink's character code, its place in the palette. */
const INDICES = Uint8Array.from({ length: 128 }, (_, code) =>
  INKS.findIndex((ink) => ink.charCodeAt(0) === code),
);

/** Steps from one frame to the next. At the last, a clip would fit even if no frame compressed. */
const STRIDES = [3, 4, 6, 12, 60];

export interface Gif {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly frames: readonly Bitmap[];
  /** Milliseconds for which each frame shows. */
  readonly interval: number;
}

export interface Shoot {
  /** Returns a frame, with no clear pixel, for every `stride` of the `steps`. */
  readonly film: (stride: number) => Iterable<Bitmap>;
  readonly steps: number;
  readonly palette: PaletteName;
  readonly mostBytes: number;
}

/** Yields the share that is done. Returns nothing, as soon as the file is too large. */
function* encodeAt(stride: number, shoot: Shoot): Generator<number, Gif | undefined> {
  const encoder = GIFEncoder();
  const colours = [...INKS.map((ink) => colourOf(ink, shoot.palette)), 0];
  const palette = colours.map((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255]);
  const interval = (1000 * stride) / STEPS_PER_SECOND;
  // A GIF counts in hundredths of a second. Rounding the total keeps the game's own speed.
  const startOf = (index: number): number => 10 * Math.round((index * interval) / 10);
  const frames: Bitmap[] = [];
  for (const frame of shoot.film(stride)) {
    const before = frames.at(-1);
    const inks = frame.inks.map((code, i) => (code === before?.inks[i] ? UNCHANGED : (INDICES[code] ?? 0)));
    const large = magnified({ ...frame, inks }, ZOOM);
    encoder.writeFrame(large.inks, large.width, large.height, {
      palette: before ? undefined : palette,
      delay: startOf(frames.length + 1) - startOf(frames.length),
      colorDepth: BITS,
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_LAST_FRAME,
    });
    if (encoder.bytesView().length >= shoot.mostBytes) return undefined;
    yield (stride * frames.push(frame)) / shoot.steps;
  }
  encoder.finish();
  return { bytes: encoder.bytesView(), frames, interval };
}

/** The smoothest GIF that fits. Yields the share that is done, which starts again for each lower rate of frames. */
export function* encodeGif(shoot: Shoot): Generator<number, Gif> {
  for (const stride of STRIDES) {
    const gif = yield* encodeAt(stride, shoot);
    if (gif) return gif;
  }
  throw new RangeError(`No rate of frames makes a GIF of at most ${shoot.mostBytes} bytes`);
}
