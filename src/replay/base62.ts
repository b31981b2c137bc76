/**
 * Bytes as words of letters and digits, joined by single hyphens, since chat apps eat base64's underscores
 * and cut a word of over 250 characters. Each word is one number in base 62, with its highest digit first.
 */

import { damaged } from './refusal.ts';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** 62¹⁷² is only just over 256¹²⁸, and a word so long leaves room for the page's address before it. */
const WORD = { bytes: 128, digits: 172 };

const digitsFor = (bytes: number): number => Math.ceil((bytes * WORD.digits) / WORD.bytes);

/** The same number in `length` digits of another base. */
function rebase(digits: readonly number[], from: bigint, to: bigint, length: number): number[] {
  let value = digits.reduce((sum, digit) => sum * from + BigInt(digit), 0n);
  const rebased = new Array<number>(length);
  for (let at = length - 1; at >= 0; at--, value /= to) rebased[at] = Number(value % to);
  if (value > 0n) throw damaged();
  return rebased;
}

export function toBase62(bytes: readonly number[]): string {
  const words = [];
  for (let at = 0; at < bytes.length; at += WORD.bytes) {
    const some = bytes.slice(at, at + WORD.bytes);
    const digits = rebase(some, 256n, 62n, digitsFor(some.length));
    words.push(digits.map((digit) => DIGITS[digit]).join(''));
  }
  return words.join('-');
}

/** The characters that `toBase62` makes of so many bytes, which are at least one. */
export const base62Length = (bytes: number): number => digitsFor(bytes) + Math.ceil(bytes / WORD.bytes) - 1;

function readWord(word: string): number[] {
  const length = Math.floor((word.length * WORD.bytes) / WORD.digits);
  if (length < 1 || length > WORD.bytes || digitsFor(length) !== word.length) throw damaged();
  const digits = [...word].map((digit) => DIGITS.indexOf(digit));
  if (digits.includes(-1)) throw damaged();
  return rebase(digits, 62n, 256n, length);
}

/** Throws a `Refusal` if a word is not one that `toBase62` writes. */
export const fromBase62 = (text: string): Uint8Array => Uint8Array.from(text.split('-').flatMap(readWord));
