/**
 * A run's buttons as bytes, and back. Each change of buttons takes 12 bits before deflating:
 * a byte for which buttons flipped and roughly how long after the last change, and four bits for exactly
 * how long. The bytes repeat, so they are deflated. The four bits are noise, and follow them as they are.
 */

import { deflateSync } from 'fflate';
import { hashWide } from '../game/hash.ts';
import { inflateAtMost } from './bytes.ts';
import { damaged } from './refusal.ts';

const MASKS = 32;
/** A byte counts the wait in units of this many steps, and the four bits give the rest. */
const UNIT = 16;
/** The byte that stands for a long wait with no change. */
const WAIT = 255;

export interface PackedButtons {
  /** Bit n is set if some change flips just the buttons of mask n. */
  readonly flips: number;
  readonly changes: Uint8Array;
}

/** A byte names a flip by its place in this list, so a run with few kinds of flip has room for long waits. */
const listOf = (flips: number): number[] =>
  Array.from({ length: MASKS }, (_, mask) => mask).filter((mask) => (flips >>> mask) & 1);

/** The steps that `WAIT` stands for. Any shorter wait fits in the 12 bits of its change. */
const longWait = (list: readonly number[]): number => UNIT * Math.floor(WAIT / list.length);

/** Throws a `RangeError` that names the first step whose buttons are not a mask. */
function changesIn(buttons: ArrayLike<number>): { wait: number; flip: number }[] {
  const changes = [];
  let [held, since] = [0, 0];
  for (let at = 0; at < buttons.length; at++) {
    const mask = buttons[at] as number;
    if (mask === held) continue;
    if (mask !== (mask & (MASKS - 1))) {
      throw new RangeError(`buttons[${at}] must be an integer from 0 to ${MASKS - 1}, not ${mask}`);
    }
    changes.push({ wait: at - since, flip: mask ^ held });
    held = mask;
    since = at + 1;
  }
  return changes;
}

/** Tells apart runs with different buttons, whatever their names and formats. Saves keep it, so it never changes. */
export function runId({ buttons }: { readonly buttons: ArrayLike<number> }): string {
  const changes = changesIn(buttons).map(({ wait, flip }) => `${wait}:${flip}`);
  return hashWide([buttons.length, ...changes].join());
}

export function packButtons(buttons: ArrayLike<number>): PackedButtons {
  const changes = changesIn(buttons);
  const flips = changes.reduce((bits, { flip }) => bits | (1 << flip), 0);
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
  return { flips: flips >>> 0, changes: packed };
}

/** One mask for each of `steps` steps. Throws a `Refusal` if the changes do not fit in that many. */
export function unpackButtons({ flips, changes }: PackedButtons, steps: number): Uint8Array {
  // Each byte takes up a step or more. Inflating stops by itself where the deflated bytes end.
  const bytes = inflateAtMost(changes, steps);
  const count = bytes.filter((byte) => byte !== WAIT).length;
  const rests = changes.subarray(Math.max(0, changes.length - Math.ceil(count / 2)));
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
