/** Repeatable noise for decoration. It shares nothing with a run's generator. */

/** A value from 0 up to 1 that depends only on the two integers. */
export function speckle(x: number, y: number): number {
  const mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x9e37, 0x165667b1);
  const folded = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  return (Math.imul(folded ^ (folded >>> 13), 0x297a2d39) >>> 0) / 2 ** 32;
}

/** Value noise from 0 to 1, with about one hill to each whole unit. */
export function hills(x: number, y: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const blend = (a: number, b: number, t: number): number => a + (b - a) * t * t * (3 - 2 * t);
  const row = (at: number): number => blend(speckle(left, at), speckle(left + 1, at), x - left);
  return blend(row(top), row(top + 1), y - top);
}
