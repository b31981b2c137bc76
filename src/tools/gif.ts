/** Turns pictures of the screen into a looping GIF in the game's own palette. */

import gifenc from 'gifenc';
import type { PNG } from 'pngjs';
import { colourOf, INKS } from '../art/palette.ts';

const COLOURS = INKS.map((ink) => colourOf(ink, 'colour'));
const INDEX_OF = new Map(COLOURS.map((colour, i) => [colour, i]));
/** Marks a pixel that is as it was in the frame before, which is what keeps the file small. */
const UNCHANGED = COLOURS.length;
const KEEP_LAST_FRAME = 1;

/** Each pixel's place in the palette. A clear pixel is black. */
function indicesOf({ data, width, height }: PNG): Uint8Array {
  return Uint8Array.from({ length: width * height }, (_, i) => INDEX_OF.get(data.readUIntBE(4 * i, 3)) ?? 0);
}

export function encodeGif(frames: readonly PNG[], milliseconds: number): Uint8Array {
  const gif = gifenc.GIFEncoder();
  const palette = [...COLOURS, 0].map((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255]);
  let before: Uint8Array | undefined;
  for (const frame of frames) {
    const indices = indicesOf(frame);
    const changes = indices.map((index, i) => (index === before?.[i] ? UNCHANGED : index));
    const options = { palette, delay: milliseconds, transparentIndex: UNCHANGED, dispose: KEEP_LAST_FRAME };
    gif.writeFrame(changes, frame.width, frame.height, { ...options, transparent: true });
    before = indices;
  }
  gif.finish();
  return gif.bytes();
}
