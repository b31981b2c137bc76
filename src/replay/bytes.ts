/** Whole numbers and lists of them as bytes, and back. Reading throws a `Refusal` where the bytes run out. */

import { Inflate } from 'fflate';
import { damaged } from './refusal.ts';

/** Deflate expands about a thousandfold at most, so a slice of this many bytes is quick to inflate. */
const SLICE = 1024;

/** LEB128: seven bits to a byte, the lowest first, and the top bit set on all but the last. */
export const numberBytes = (value: number): number[] =>
  value < 128 ? [value] : [128 + (value % 128), ...numberBytes(Math.floor(value / 128))];

/** The bytes, after their count. */
export const countedBytes = (bytes: Uint8Array | readonly number[]): number[] => [
  ...numberBytes(bytes.length),
  ...bytes,
];

export interface Reader {
  number(): number;
  /** What `countedBytes` wrote. */
  counted(): Uint8Array;
  ended(): boolean;
}

export function createReader(bytes: Uint8Array): Reader {
  let at = 0;
  function number(): number {
    for (let value = 0, unit = 1; ; unit *= 128) {
      const byte = bytes[at++];
      if (byte === undefined) throw damaged();
      value += (byte % 128) * unit;
      if (!Number.isSafeInteger(value)) throw damaged();
      if (byte < 128) return value;
    }
  }
  function counted(): Uint8Array {
    const count = number();
    at += count;
    if (at > bytes.length) throw damaged();
    return bytes.subarray(at - count, at);
  }
  return { number, counted, ended: () => at === bytes.length };
}

/** Refuses as soon as there are over `most` bytes, so that a small text cannot take much time or memory. */
export function inflateAtMost(packed: Uint8Array, most: number): Uint8Array {
  const bytes = new Uint8Array(most);
  let length = 0;
  const inflate = new Inflate((chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length; at += SLICE) {
      inflate.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
    }
  } catch {
    throw damaged();
  }
  return bytes.subarray(0, length);
}
