/**
 * A run's buttons as text, and back. Each change of buttons is one 12-bit code: the steps since the last
 * change, and which buttons flipped. That is two characters of base64 at most, and deflate makes it fewer.
 */

import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { damaged } from './refusal.ts';

const MASKS = 32;
/** The highest code. It stands for a long wait with no change. */
const WAIT = 4095;
/** Deflate expands about a thousandfold at most, so a slice of this many bytes is quick to inflate. */
const SLICE = 1024;

export interface PackedButtons {
  /** Bit n is set if some change flips just the buttons of mask n. */
  readonly flips: number;
  /** Deflated codes, in base64url. */
  readonly codes: string;
}

/** Codes name a flip by its place in this list, so a run with few kinds of flip has room for long waits. */
const listOf = (flips: number): number[] =>
  Array.from({ length: MASKS }, (_, mask) => mask).filter((mask) => (flips >>> mask) & 1);

/** The steps that `WAIT` stands for. Any shorter wait fits in the code of a change. */
const longWait = (list: readonly number[]): number => Math.floor(WAIT / list.length);

/** The low bytes of all the codes, then their high four bits in pairs. Those are mostly 0, and deflate well. */
function toBytes(codes: readonly number[]): Uint8Array {
  const high = Array.from(
    { length: Math.ceil(codes.length / 2) },
    (_, i) => ((codes[2 * i] ?? 0) >> 8) | (((codes[2 * i + 1] ?? 0) >> 8) << 4),
  );
  return Uint8Array.from(codes.concat(high));
}

function fromBytes(bytes: Uint8Array): number[] {
  const count = Math.floor((2 * bytes.length) / 3);
  return Array.from(bytes.subarray(0, count), (low, i) => {
    const high = ((bytes[count + (i >> 1)] ?? 0) >> (4 * (i & 1))) & 15;
    return (high << 8) | low;
  });
}

function toText(bytes: Uint8Array): string {
  const base64 = btoa(strFromU8(deflateSync(bytes), true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Stops as soon as there are over `most` bytes, so that a small text cannot take much time or memory. */
function fromText(text: string, most: number): Uint8Array {
  const bytes = new Uint8Array(most);
  let length = 0;
  const inflate = new Inflate((chunk) => {
    // Throws if the chunk does not fit.
    bytes.set(chunk, length);
    length += chunk.length;
  });
  try {
    const packed = strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);
    for (let at = 0; at < packed.length; at += SLICE) {
      inflate.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
    }
  } catch {
    throw damaged();
  }
  return bytes.subarray(0, length);
}

/** Throws a `RangeError` that names the first step whose buttons are not a mask. */
export function packButtons(buttons: ArrayLike<number>): PackedButtons {
  const changes: { wait: number; flip: number }[] = [];
  let [held, since, flips] = [0, 0, 0];
  for (let at = 0; at < buttons.length; at++) {
    const mask = buttons[at] as number;
    if (mask === held) continue;
    if (mask !== (mask & (MASKS - 1))) {
      throw new RangeError(`buttons[${at}] must be an integer from 0 to ${MASKS - 1}, not ${mask}`);
    }
    changes.push({ wait: at - since, flip: mask ^ held });
    flips |= 1 << (mask ^ held);
    held = mask;
    since = at + 1;
  }

  const list = listOf(flips);
  const long = longWait(list);
  const codes: number[] = [];
  for (const { wait, flip } of changes) {
    for (let left = wait; left >= long; left -= long) codes.push(WAIT);
    codes.push((wait % long) * list.length + list.indexOf(flip));
  }
  return { flips: flips >>> 0, codes: toText(toBytes(codes)) };
}

/** One mask for each of `steps` steps. Throws a `Refusal` if the codes do not fit in that many. */
export function unpackButtons({ flips, codes }: PackedButtons, steps: number): Uint8Array {
  const list = listOf(flips);
  const buttons = new Uint8Array(steps);
  let [held, since] = [0, 0];
  // Each code takes up a step or more, and a byte and a half.
  for (const code of fromBytes(fromText(codes, Math.ceil(1.5 * steps)))) {
    const at = since + (code === WAIT ? longWait(list) - 1 : Math.floor(code / list.length));
    if (!(at < steps)) throw damaged();
    buttons.fill(held, since, at);
    if (code !== WAIT) held ^= list[code % list.length] ?? 0;
    buttons[at] = held;
    since = at + 1;
  }
  return buttons.fill(held, since);
}
