import { expect, test } from 'vitest';
import { paint } from '../../src/art/bitmap.ts';
import { INKS } from '../../src/art/palette.ts';
import { createRandom, roll } from '../../src/game/random.ts';
import { encodeGif } from '../../src/views/clip/gif.ts';
import { readGif } from '../support/gif.ts';

/** Four seconds of noise, which hardly compresses. */
function encodeNoise(mostBytes) {
  const random = createRandom(1);
  const noise = () => paint(16, 16, () => INKS[roll(random, 0, INKS.length - 1)]);
  const film = (stride) => Array.from({ length: 240 / stride }, noise);
  const job = encodeGif({ film, steps: 240, palette: 'colour', mostBytes });
  let next = job.next();
  while (!next.done) next = job.next();
  return next.value.bytes;
}

test('a GIF has its pixels doubled, loops for ever, and shows 20 frames a second', () => {
  const gif = readGif(encodeNoise(1e6));
  expect(gif).toMatchObject({ signature: 'GIF89a', width: 32, height: 32, loops: 0 });
  expect(gif.delays).toEqual(Array(80).fill(50));
});

test('a GIF that would be too large loses frames, and keeps its length', () => {
  const mostBytes = encodeNoise(1e6).length - 2;
  const bytes = encodeNoise(mostBytes);
  expect(bytes.length).toBeLessThanOrEqual(mostBytes);
  expect([readGif(bytes).delays.length, readGif(bytes).length]).toEqual([60, 4000]);
});
