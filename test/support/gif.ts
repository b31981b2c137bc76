/** Reads the structure of a GIF, by its specification. */

/** `loops` is 0 for ever, and `delays` are each frame's in milliseconds. */
export function readGif(bytes) {
  const word = (at) => bytes[at] + 256 * bytes[at + 1];
  const tableSize = (flags) => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);
  const gif = {
    signature: String.fromCharCode(...bytes.slice(0, 6)),
    width: word(6),
    height: word(8),
    delays: [],
  };
  let at = 13 + tableSize(bytes[10]);
  while (bytes[at] !== 0x3b) {
    if (at >= bytes.length) throw new Error('The GIF has no end');
    if (bytes[at] === 0x2c) at += 11 + tableSize(bytes[at + 9]);
    else {
      if (bytes[at + 1] === 0xf9) gif.delays.push(10 * word(at + 4));
      if (bytes[at + 1] === 0xff) gif.loops = word(at + 16);
      at += 2;
    }
    while (bytes[at] > 0) at += bytes[at] + 1;
    at += 1;
  }
  return { ...gif, length: gif.delays.reduce((sum, delay) => sum + delay, 0) };
}
