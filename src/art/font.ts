/** Measures, wraps and letters text in the font, which is proportional. Digits are all one width. */

import { baked } from './baked.ts';
import { type Bitmap, createBitmap, magnified, recolour, sprite, stamp } from './bitmap.ts';
import { PLAIN_SHEETS } from './glyphs.ts';
import { ACCENTED_CAPITALS, ACCENTED_SHEETS, ACCENTS } from './glyphs-accented.ts';
import type { Ink } from './palette.ts';

export const CAPITAL_HEIGHT = 7;
export const LINE_HEIGHT = 11;

function readSheet([characters, sheet]: [string, string]): [string, Bitmap][] {
  const rows = sheet.trim().replaceAll('#', 'w').split(/\n\s*/);
  return [...characters].map((character, i) => [
    character,
    sprite(rows.map((row) => row.split(' ')[i] ?? '')),
  ]);
}

/** The spaces at which a line never breaks, as `Intl` writes them in numbers and French before its marks. */
const NO_BREAK_SPACES: [string, Bitmap][] = [
  ['\u00a0', createBitmap(2, 0)],
  ['\u202f', createBitmap(1, 0)],
];

const DRAWN = new Map(Object.entries({ ...PLAIN_SHEETS, ...ACCENTED_SHEETS }).flatMap(readSheet));
const MARKS = new Map(readSheet(ACCENTS));

function withAccent(capital: string): [string, Bitmap] {
  const [letter = '', mark = ''] = capital.normalize('NFD');
  const [plain, accent] = [DRAWN.get(letter), MARKS.get(mark)] as [Bitmap, Bitmap];
  const glyph = createBitmap(plain.width, accent.height + plain.height);
  stamp(glyph, accent, (plain.width - accent.width) >> 1, 0);
  stamp(glyph, plain, 0, accent.height);
  return [capital, { ...glyph, rise: accent.height }];
}

/** Each character's picture, in white. */
export const GLYPHS: ReadonlyMap<string, Bitmap> = new Map([
  ...DRAWN,
  ...Array.from(ACCENTED_CAPITALS, withAccent),
  ...NO_BREAK_SPACES,
]);

/** `text` with each accent joined to its letter, and a question mark for each character that the font lacks. */
export function printable(text: string): string {
  for (const character of text) {
    if (!GLYPHS.has(character))
      return text.normalize().replace(/./gsu, (each) => (GLYPHS.has(each) ? each : '?'));
  }
  return text;
}

/** The width of one line in pixels, with one between characters. */
export function textWidth(text: string): number {
  let width = -1;
  for (const character of printable(text)) width += (GLYPHS.get(character)?.width ?? 0) + 1;
  return Math.max(0, width);
}

/** Where a letter is stamped in black. Rimmed, the letter itself stands at (1, 1). */
const SHADOW = [[1, 1]] as const;
// biome-ignore format: a table of x and y
const RIM = [[0, 0], [1, 0], [0, 1], [2, 1], [1, 2], [2, 2]] as const;

/** A character in an ink, with its shadow, or `rimmed` with black all round. */
function letterOf(character: string, ink: Ink, scale: number, rimmed: boolean): Bitmap {
  const glyph = GLYPHS.get(character) ?? createBitmap(0, 0);
  const rim = rimmed ? 1 : 0;
  const letter = createBitmap(glyph.width + 1 + rim, glyph.height + 1 + rim);
  const black = recolour(glyph, { w: 'k' });
  for (const [x, y] of rimmed ? RIM : SHADOW) stamp(letter, black, x, y);
  stamp(letter, recolour(glyph, { w: ink }), rim, rim);
  const large = magnified(letter, scale);
  return glyph.rise ? { ...large, rise: glyph.rise * scale } : large;
}

/** A score is lettered anew in most frames, so each letter is painted only once in each style. */
const letters = baked((scale: number) =>
  baked((rimmed: boolean) =>
    baked((ink: Ink) => baked((character: string) => letterOf(character, ink, scale, rimmed))),
  ),
);

/**
 * One line with its shadow, which makes it a pixel wider than its `textWidth`. `rimmed`, it has black all round,
 * and so another pixel to its left and above it.
 */
export function lettering(text: string, ink: Ink, scale = 1, rimmed = false): Bitmap {
  const rim = rimmed ? scale : 0;
  const row = Array.from(printable(text), letters(scale)(rimmed)(ink));
  const width = row.reduce((sum, letter) => sum + letter.width - rim, rim);
  const rise = row.reduce((most, letter) => Math.max(most, letter.rise ?? 0), 0);
  const line = createBitmap(width, LINE_HEIGHT * scale + rise);
  let left = 0;
  for (const letter of row) {
    stamp(line, letter, left, rise);
    left += letter.width - rim;
  }
  return rise > 0 ? { ...line, rise } : line;
}

/** Breaks `text` at plain spaces into lines of at most `width` pixels. */
export function wrapText(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}
