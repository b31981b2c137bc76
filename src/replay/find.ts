/** Finds the replay in a link or a pasted message, whatever chat apps, mail and sentences have added. */

import { isIntact, leadingReplay } from './envelope.ts';
import { MAX_CHARACTERS } from './refusal.ts';

/** Room for the longest replay, broken into quoted lines. Nothing beyond this is read. */
export const LONGEST_MESSAGE = 2 * MAX_CHARACTERS;

/** Mail may break a line anywhere, and quote the next. */
const LABEL = new RegExp(['(?:^|#)', ...'replay=', ''].join('[\\s>]*'), 'gi');
/** What comes before a word that starts as a replay does. */
const BEFORE_BARE = /(?:^|\s)[\W_]{0,3}(?=[A-Z][0-2][0-9a-z]{4,5}_[a-z]{2})/g;
/** How many of each are tried, so that no message takes long to search. */
const MOST_TRIED = 8;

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
 * The text after `#replay=`, or else a bare replay, or undefined if there is neither. Of several, the
 * first whole one wins, as a link may follow its own shortened label. `decodeReplay` says what is wrong with it.
 */
export function findReplay(message: string): string | undefined {
  const text = unwrapLink(message);
  const after = (before: RegExp): string[] =>
    [...text.matchAll(before)]
      .slice(0, MOST_TRIED)
      .map((found) => leadingReplay(text.slice(found.index + found[0].length)));
  const [labelled, bare] = [after(LABEL), after(BEFORE_BARE)];
  // Beside a link of another kind, a word that only starts like a replay is just a word.
  return [...labelled, ...bare].find(isIntact) ?? labelled[0] ?? (text.includes('=') ? undefined : bare[0]);
}
