/**
 * The arithmetic under every test. No difference of coordinates here passes 2²⁵, so a cross or dot product
 * stays below 2⁵³ and a double holds it exactly. A product of two of those may not fit.
 */

/** The denominator is positive. */
export interface Fraction {
  readonly numerator: number;
  readonly denominator: number;
}

/** Positive if b points to the right of a on screen, and 0 if they are parallel. */
export function cross(ax: number, ay: number, bx: number, by: number): number {
  return ax * by - ay * bx;
}

export function dot(ax: number, ay: number, bx: number, by: number): number {
  return ax * bx + ay * by;
}

/** `Math.min` for coordinates, without the branch that a processor mispredicts on scattered boxes. */
export function lesser(a: number, b: number): number {
  return (b + ((a - b) & ((a - b) >> 31))) | 0;
}

export function greater(a: number, b: number): number {
  return (a - ((a - b) & ((a - b) >> 31))) | 0;
}

/** Where the bounds cross, `least` wins. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Up if `way` is positive, and otherwise down. */
export function roundToward(value: number, way: number): number {
  return (way > 0 ? Math.ceil(value) : Math.floor(value)) | 0;
}

/**
 * The sign of a × b − c × d, exactly, for safe integers. Rounding can merge two products but never swaps them,
 * so only a tie between large ones needs BigInt.
 */
export function compareProducts(a: number, b: number, c: number, d: number): number {
  const left = a * b;
  const right = c * d;
  if (left !== right || Number.isSafeInteger(left)) return Number(left > right) - Number(left < right);
  return Math.sign(Number(BigInt(a) * BigInt(b) - BigInt(c) * BigInt(d)));
}

/** The sign of u√p + v√q, exactly, for safe integers. Squaring each term, with its sign kept, keeps their order. */
export function signOfSum(u: number, p: number, v: number, q: number): number {
  const first = u * Math.abs(u) * p;
  const sum = first + v * Math.abs(v) * q;
  // Each term is out by less than 2⁻⁵¹ of itself, and not at all while it is small.
  if (Math.abs(sum) * 2 ** 49 > Math.abs(first) || Math.abs(first) < 2 ** 52) return Math.sign(sum);
  return wideSignOfSum(BigInt(u), BigInt(p), BigInt(v), BigInt(q));
}

export function wideSignOfSum(u: bigint, p: bigint, v: bigint, q: bigint): number {
  return Math.sign(Number((u < 0n ? -u : u) * u * p + (v < 0n ? -v : v) * v * q));
}

/** The greatest common divisor of two integers within ±2⁵², by Euclid's algorithm. */
export function commonDivisor(a: number, b: number): number {
  let divisor = Math.abs(a);
  for (let rest = Math.abs(b); rest !== 0; ) {
    // `%` is several times slower on numbers past 32 bits.
    const next = divisor - Math.floor(divisor / rest) * rest;
    divisor = rest;
    rest = next;
  }
  return divisor;
}

/** The least n for which 2ⁿ is more than `size`, which is below 2³². */
export function bitsFor(size: number): number {
  return 32 - Math.clz32(size);
}

/** √n within one part in 2⁵⁰, by Newton's method. The language pins down division, but not `Math.sqrt`. */
export function rootOf(n: number): number {
  if (n === 0) return 0;
  let root = 1;
  let rest = n;
  for (; rest >= 2 ** 30; rest /= 2 ** 30) root *= 2 ** 15;
  root *= 1 << (bitsFor(rest) >> 1);
  // From n = 1 up, that is within a factor of √2, and each round doubles the digits that are right.
  for (let round = 0; round < 5; round++) root = (root + n / root) / 2;
  return root;
}

/** √n rounded down, exactly, by Newton's method in integers. */
export function wideRoot(n: bigint): bigint {
  if (n === 0n) return 0n;
  // One round from any guess lands at or above the answer, and later ones descend to it.
  let root = BigInt(Math.ceil(rootOf(Number(n))));
  do root = (root + n / root) / 2n;
  while (root * root > n);
  return root;
}
