/** Repeatable noise for decoration. It shares nothing with a run's generator. */

/** A value from 0 up to 1 that depends only on the two integers. */
export function speckle(x: number, y: number): number {
  const mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x9e37, 0x165667b1);
  const folded = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  return (Math.imul(folded ^ (folded >>> 13), 0x297a2d39) >>> 0) / 2 ** 32;
}

function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share * share * (3 - 2 * share);
}

/** Value noise from 0 to 1, with about one hill to each whole unit. */
export function hills(x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const upper = blend(speckle(left, top), speckle(left + 1, top), x - left);
  const lower = blend(speckle(left, top + 1), speckle(left + 1, top + 1), x - left);
  return blend(upper, lower, y - top);
}
