/**
 * The 32 inks and the three palettes that colour them. All drawing names an ink by its letter,
 * so a change of palette recolours everything.
 */

export const PALETTE_NAMES = ['colour', 'lcd', 'contrast'] as const;
export type PaletteName = (typeof PALETTE_NAMES)[number];

/** The green LCD's shades, darkest first. */
const LCD = [0x0b1f10, 0x1b3a1c, 0x33592a, 0x567d34, 0x8aac48, 0xcfe388] as const;

/** Each ink's colour in each palette. High contrast pushes a ramp's dark end down and its light end up. */
// biome-ignore format: a table
const TABLE = {
  //  colour    lcd     contrast
  k: [0x000000, LCD[0], 0x000000], // black
  w: [0xffffff, LCD[5], 0xffffff], // white
  1: [0x1f1e18, LCD[0], 0x101010], // the seven warm greys of the Classic tail
  2: [0x3e3c30, LCD[1], 0x2c2c2c],
  3: [0x5d5a48, LCD[2], 0x585858],
  4: [0x7c7860, LCD[3], 0x909090],
  5: [0x9b9678, LCD[3], 0xc0c0c0],
  6: [0xbab490, LCD[4], 0xe0e0e0],
  7: [0xd9d2a8, LCD[5], 0xf6f6f6],
  L: [0x80c0ff, LCD[4], 0x50e0ff], // the laser
  U: [0x80a0ff, LCD[4], 0x90b8ff], // the UFO
  a: [0x0d0b22, LCD[0], 0x000004], // night indigo to violet
  b: [0x1b1a45, LCD[1], 0x08081c],
  c: [0x302b6b, LCD[1], 0x161438],
  d: [0x54419a, LCD[2], 0x382c80],
  e: [0x8f6fd0, LCD[3], 0xb898ff],
  f: [0x8c3f78, LCD[2], 0x501c48], // plum and rose
  g: [0xe0849a, LCD[4], 0xff90c8],
  m: [0x4a2226, LCD[1], 0x280c0c], // rust to amber to cream
  n: [0x93402a, LCD[2], 0x8c3010],
  o: [0xdd7a30, LCD[3], 0xff8c10],
  p: [0xf8bb4c, LCD[4], 0xffe000],
  q: [0xfff0bd, LCD[5], 0xffffd0],
  A: [0x12332e, LCD[1], 0x041810], // pine to lime
  B: [0x226043, LCD[2], 0x0c4424],
  C: [0x4d9c48, LCD[3], 0x30c840],
  D: [0xb0dc5c, LCD[5], 0xb0ff40],
  E: [0x163e5a, LCD[1], 0x041828], // teal to ice
  F: [0x24778c, LCD[2], 0x0c5070],
  G: [0x4fbfc0, LCD[4], 0x20e8e0],
  H: [0xc8f4f0, LCD[5], 0xe0ffff],
  R: [0xf0323c, LCD[4], 0xff3838], // danger
} as const;

export type Ink = `${keyof typeof TABLE}`;

export const INKS = Object.keys(TABLE) as Ink[];

/** An ink's colour, as 0xRRGGBB. */
export function colourOf(ink: Ink, palette: PaletteName): number {
  const [colour, lcd, contrast] = TABLE[ink];
  return { colour, lcd, contrast }[palette];
}
