/**
 * What surrounds a replay's contents: the format's letter and the text's length in front, and a checksum
 * behind. Every later format must keep these, so that this game can tell a newer replay from a damaged one.
 */

import { hashText } from '../game/hash.ts';
import { checkCharacters, cutShort, damaged, newer } from './refusal.ts';

const FORMAT = 'A';
/** In base 36. */
const DIGITS = { length: 4, checksum: 7 };
const FRONT = FORMAT.length + DIGITS.length;

const padded = (value: number, digits: number): string => value.toString(36).padStart(digits, '0');

const checksum = (text: string): string => padded(hashText(text), DIGITS.checksum);

function statedLength(text: string): number | undefined {
  const digits = /^[A-Z]([0-9a-z]{4})/.exec(text)?.[1];
  return digits ? Number.parseInt(digits, 36) : undefined;
}

export const isIntact = (text: string): boolean =>
  text.length === statedLength(text) && text.endsWith(checksum(text.slice(0, -DIGITS.checksum)));

/** The text starts and ends with a letter or digit, so that no chat app or shell takes a part of it. */
export function seal(contents: string, format = FORMAT): string {
  const length = FRONT + contents.length + DIGITS.checksum;
  checkCharacters(length);
  const text = format + padded(length, DIGITS.length) + contents;
  return text + checksum(text);
}

/** Returns the contents. Throws a `Refusal` unless the text is whole and in this game's format. */
export function unseal(text: string): string {
  checkCharacters(text.length);
  if (!isIntact(text)) {
    throw text.length < (statedLength(text) ?? FRONT) ? cutShort() : damaged();
  }
  if (!text.startsWith(FORMAT)) throw newer();
  return text.slice(FRONT, -DIGITS.checksum);
}

/**
 * The replay that `text` starts with, without what follows it. Mail may have broken it into lines and
 * quoted them, so words are joined for as long as that can give the stated length.
 */
export function leadingReplay(text: string): string {
  const words = /^[\w\s>\u00ad\u200b-]*/.exec(text)?.[0].split(/[\s>\u00ad\u200b]+/) ?? [];
  const length = statedLength(words.join('')) ?? 0;
  let joined = '';
  for (const word of words) if (joined.length < length) joined += word;
  // Underscores may close italics, and hyphens open a dash.
  const whole = joined.slice(0, length);
  if (/^([_-]|$)/.test(joined.slice(length)) && isIntact(whole)) return whole;
  return words[0] ?? '';
}
