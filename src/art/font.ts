/** Measures, wraps and letters text in the font, which is proportional. Digits are all one width. */

import { baked } from './baked.ts';
import { type Bitmap, createBitmap, magnified, recolour, sprite, stamp } from './bitmap.ts';
import { PLAIN_SHEETS } from './glyphs.ts';
import { ACCENTED_SHEETS } from './glyphs-accented.ts';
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

/** Each character's picture, in white. */
export const GLYPHS: ReadonlyMap<string, Bitmap> = new Map([
  ...Object.entries({ ...PLAIN_SHEETS, ...ACCENTED_SHEETS }).flatMap(readSheet),
  ...NO_BREAK_SPACES,
]);

/** `text` with each accent joined to its letter, and a question mark for each character that the font lacks. */
export function printable(text: string): string {
  return [...text.normalize()].map((character) => (GLYPHS.has(character) ? character : '?')).join('');
}

/** The width of one line in pixels, with one between characters. */
export function textWidth(text: string): number {
  let width = -1;
  for (const character of printable(text)) width += (GLYPHS.get(character)?.width ?? 0) + 1;
  return Math.max(0, width);
}

/** Each character in an ink, with its shadow. */
const lettersIn = baked((ink: Ink) =>
  baked((character: string) => {
    const glyph = GLYPHS.get(character) ?? createBitmap(0, 0);
    const letter = createBitmap(glyph.width + 1, glyph.height + 1);
    stamp(letter, recolour(glyph, { w: 'k' }), 1, 1);
    stamp(letter, recolour(glyph, { w: ink }), 0, 0);
    return letter;
  }),
);

function lineOf(text: string, ink: Ink): Bitmap {
  const letters = [...printable(text)].map(lettersIn(ink));
  const line = createBitmap(
    letters.reduce((width, letter) => width + letter.width, 0),
    LINE_HEIGHT,
  );
  let left = 0;
  for (const letter of letters) {
    stamp(line, letter, left, 0);
    left += letter.width;
  }
  return line;
}

function rimmedLineOf(text: string, ink: Ink): Bitmap {
  const black = lineOf(text, 'k');
  const line = createBitmap(black.width + 1, LINE_HEIGHT);
  for (const x of [0, 1]) for (const y of [0, 1]) stamp(line, black, x, y);
  stamp(line, lineOf(text, ink), 1, 1);
  return line;
}

/**
 * One line with its shadow, which makes it a pixel wider than its `textWidth`. `rimmed`, it has black all round,
 * and so another pixel to its left and above it.
 */
export function lettering(text: string, ink: Ink, scale = 1, rimmed = false): Bitmap {
  const line = (rimmed ? rimmedLineOf : lineOf)(text, ink);
  return scale === 1 ? line : magnified(line, scale);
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
