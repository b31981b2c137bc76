/**
 * A run's buttons as text, and back. Each change of buttons takes 12 bits, or two characters of base64:
 * a byte for which buttons flipped and roughly how long after the last change, and four bits for exactly
 * how long. The bytes repeat, so they are deflated. The four bits are noise, and follow them as they are.
 */

import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { damaged } from './refusal.ts';

const MASKS = 32;
/** A byte counts the wait in units of this many steps, and the four bits give the rest. */
const UNIT = 16;
/** The byte that stands for a long wait with no change. */
const WAIT = 255;
/** Deflate expands about a thousandfold at most, so a slice of this many bytes is quick to inflate. */
const SLICE = 1024;

export interface PackedButtons {
  /** Bit n is set if some change flips just the buttons of mask n. */
  readonly flips: number;
  /** In base64url. */
  readonly changes: string;
}

/** A byte names a flip by its place in this list, so a run with few kinds of flip has room for long waits. */
const listOf = (flips: number): number[] =>
  Array.from({ length: MASKS }, (_, mask) => mask).filter((mask) => (flips >>> mask) & 1);

/** The steps that `WAIT` stands for. Any shorter wait fits in the 12 bits of its change. */
const longWait = (list: readonly number[]): number => UNIT * Math.floor(WAIT / list.length);

const toBase64Url = (bytes: Uint8Array): string =>
  btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

const fromBase64Url = (text: string): Uint8Array =>
  strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);

/** Throws as soon as there are over `most` bytes, so that a small text cannot take much time or memory. */
function inflateAtMost(packed: Uint8Array, most: number): Uint8Array {
  const bytes = new Uint8Array(most);
  let length = 0;
  const inflate = new Inflate((chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < packed.length; at += SLICE) {
    inflate.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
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
  const bytes: number[] = [];
  const rests = new Uint8Array(Math.ceil(changes.length / 2));
  for (const [i, { wait, flip }] of changes.entries()) {
    for (let left = wait; left >= long; left -= long) bytes.push(WAIT);
    bytes.push(Math.floor((wait % long) / UNIT) * list.length + list.indexOf(flip));
    rests[i >> 1] = (rests[i >> 1] ?? 0) | ((wait % UNIT) << (4 * (i % 2)));
  }
  const packed = Uint8Array.from([...deflateSync(Uint8Array.from(bytes)), ...rests]);
  return { flips: flips >>> 0, changes: toBase64Url(packed) };
}

function split(changes: string, steps: number): { bytes: Uint8Array; rests: Uint8Array } {
  try {
    const packed = fromBase64Url(changes);
    // Each byte takes up a step or more. Inflating stops by itself where the deflated bytes end.
    const bytes = inflateAtMost(packed, steps);
    const count = bytes.filter((byte) => byte !== WAIT).length;
    return { bytes, rests: packed.subarray(Math.max(0, packed.length - Math.ceil(count / 2))) };
  } catch {
    throw damaged();
  }
}

/** One mask for each of `steps` steps. Throws a `Refusal` if the changes do not fit in that many. */
export function unpackButtons({ flips, changes }: PackedButtons, steps: number): Uint8Array {
  const { bytes, rests } = split(changes, steps);
  const list = listOf(flips);
  const buttons = new Uint8Array(steps);
  let [held, since, at, i] = [0, 0, 0, 0];
  for (const byte of bytes) {
    if (byte === WAIT) {
      at += longWait(list);
      continue;
    }
    const [flip, pair] = [list[byte % list.length], rests[i >> 1]];
    if (flip === undefined || pair === undefined) throw damaged();
    at += UNIT * Math.floor(byte / list.length) + ((pair >> (4 * (i++ % 2))) % UNIT);
    if (at >= steps) throw damaged();
    buttons.fill(held, since, at);
    held ^= flip;
    since = at++;
  }
  return buttons.fill(held, since);
}
