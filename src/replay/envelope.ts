/**
 * What surrounds a replay's contents: the format's letter and the text's length in front, and a checksum
 * behind. Every later format must keep these, so that this game can tell a newer replay from a damaged one.
 */

import { hashText } from '../game/hash.ts';
import { checkCharacters, cutShort, damaged } from './refusal.ts';

/** In base 36. */
const DIGITS = { length: 4, checksum: 7 };
const FRONT = 1 + DIGITS.length;

const padded = (value: number, digits: number): string => value.toString(36).padStart(digits, '0');

const checksum = (text: string): string => padded(hashText(text), DIGITS.checksum);

export function statedLength(text: string): number | undefined {
  const digits = /^[A-Z]([0-9a-z]{4})/.exec(text)?.[1];
  return digits ? Number.parseInt(digits, 36) : undefined;
}

export const isIntact = (text: string): boolean =>
  text.length === statedLength(text) && text.endsWith(checksum(text.slice(0, -DIGITS.checksum)));

/** The text starts and ends with a letter or digit, so that no chat app or shell takes a part of it. */
export function seal(format: string, contents: string): string {
  const length = FRONT + contents.length + DIGITS.checksum;
  checkCharacters(length);
  const text = format + padded(length, DIGITS.length) + contents;
  return text + checksum(text);
}

/** Throws a `Refusal` unless the text is whole. */
export function unseal(text: string): { format: string; contents: string } {
  checkCharacters(text.length);
  if (!isIntact(text)) {
    throw text.length < (statedLength(text) ?? FRONT) ? cutShort() : damaged();
  }
  return { format: text.charAt(0), contents: text.slice(FRONT, -DIGITS.checksum) };
}
