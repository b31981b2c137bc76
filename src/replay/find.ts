/** Finds the replay in a link or a pasted message, whatever chat apps, mail and sentences have added. */

import { leadingReplay } from './envelope.ts';
import { MAX_CHARACTERS } from './refusal.ts';

/** Room for the longest replay, broken into quoted lines. Nothing beyond this is read. */
export const LONGEST_MESSAGE = 2 * MAX_CHARACTERS;

const LABEL = /(?:^|#)replay=\s*/i;
/** What comes before a word that starts as a replay does. */
const BEFORE_BARE = /(?:^|\s)[\W_]{0,3}(?=[A-Z][0-9a-z]{5,6}_[a-z]{2})/;

/** Undoes the escapes that a link gets in HTML, JSON and Markdown. */
export function unescapeLink(text: string): string {
  return text
    .slice(0, LONGEST_MESSAGE)
    .replace(/(?:&|\\u0026)(?:(?:amp|#0?38|#x26)(?:;|%3b))*/gi, '&')
    .replace(/\\(?=[_&#=-])/g, '');
}

/** Also undoes percent-encoding, which a link gets as a parameter of another, as from a mail scanner. */
export function unwrapLink(text: string): string {
  const decode = (_: string, hex: string): string => String.fromCharCode(Number.parseInt(hex, 16));
  return unescapeLink(text.slice(0, LONGEST_MESSAGE).replace(/%(?:25)*([0-7][0-9a-f])/gi, decode));
}

/**
 * The text after `#replay=`, or else a bare replay, or undefined if there is neither.
 * It is not checked: `decodeReplay` says what is wrong with it.
 */
export function findReplay(message: string): string | undefined {
  const text = unwrapLink(message);
  const before = LABEL.exec(text) ?? BEFORE_BARE.exec(text);
  return before ? leadingReplay(text.slice(before.index + before[0].length)) : undefined;
}
