/** Seeded random numbers: a Weyl sequence through MurmurHash3's finaliser. */

/** A generator's whole state. It is plain data, so a run can hold one. */
export interface Random {
  state: number;
}

/** Stirs 32 bits so that each one of the input changes about half of the output. */
export function stir(bits: number): number {
  const first = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/** A generator. Each `stream` of a seed is independent, so a wave can draw without its forerunners. */
export function createRandom(seed: number, stream = 0): Random {
  return { state: stir(stir(seed) + stream) };
}

/** An integer from `least` to `most`, both included. */
export function roll(random: Random, least: number, most: number): number {
  random.state = (random.state + 0x9e3779b9) >>> 0;
  return least + (stir(random.state) % (most - least + 1));
}

export function chance(random: Random, percent: number): boolean {
  return roll(random, 0, 99) < percent;
}

export function pick<T>(random: Random, choices: readonly [T, ...T[]]): T {
  return choices[roll(random, 0, choices.length - 1)] ?? choices[0];
}
