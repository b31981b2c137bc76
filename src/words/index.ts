/**
 * All that the game says. A language is one file in i18next's JSON format: `{{name}}` stands for a value, and keys
 * that end in `_one` and `_other` are the forms that `count` chooses between. Plurals, numbers and dates are `Intl`'s.
 */

import { baked } from '../art/baked.ts';
import { LANGUAGES, type LanguageCode, type Messages } from './languages.ts';

type WithoutPlural<Name> = Name extends `${infer Stem}_${Intl.LDMLPluralRule}` ? Stem : Name;
export type Key = WithoutPlural<keyof Messages>;

function createVoice(code: LanguageCode, messages: Readonly<Record<string, string>>) {
  const { locale } = LANGUAGES[code];
  const numbers = new Intl.NumberFormat(locale);
  return {
    code,
    locale,
    messages,
    numbers,
    // `Intl` is slow, and a HUD asks for the same few numbers in every frame.
    formatCount: baked(numbers.format),
    plurals: new Intl.PluralRules(locale),
  };
}

/** There are no words until a language has loaded. */
let voice = createVoice('en', {});
let wanted: LanguageCode | undefined;

export const language = (): LanguageCode => voice.code;

/** Rejects if the language does not load. Of calls that overlap, the last one wins. */
export async function setLanguage(code: LanguageCode): Promise<void> {
  wanted = code;
  const { default: messages } = await LANGUAGES[code].load();
  if (wanted === code) voice = createVoice(code, messages);
}

/** 1234567 as "1,234,567". */
export function formatNumber(value: number): string {
  const isCount = Number.isInteger(value) && value > 0 && value < 1000;
  return isCount ? voice.formatCount(value) : voice.numbers.format(value);
}

/** "a, b, c". `Intl` would write "Comètes et vague 4". */
export function formatList(items: readonly string[]): string {
  return items.join(', ');
}

const DAY_STYLES = {
  weekday: { weekday: 'short' },
  month: { day: 'numeric', month: 'long' },
  short: { day: 'numeric', month: 'short' },
  year: { day: 'numeric', month: 'short', year: 'numeric' },
} as const;

/** A day such as "2030-01-31" as "Thu", "31 January", "31 Jan" or "31 Jan 2030". */
export function formatDay(day: string, style: keyof typeof DAY_STYLES): string {
  return new Date(day).toLocaleDateString(voice.locale, { ...DAY_STYLES[style], timeZone: 'UTC' });
}

/** Joins what is there into a paragraph to announce. The last full stop is left to the caller. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts
    .filter(Boolean)
    .join('. ')
    .replace(/([.!?])\./g, '$1');
}

/** A message's plain text and the names of its values, by turns. */
const piecesOf = baked((message: string) => message.split(/\{\{(\w+)\}\}/));

/** The text for `key`. A number is written as `formatNumber` does, so pass a seed as a string. */
export function t(key: Key, values: Readonly<Record<string, string | number>> = {}): string {
  const { messages, plurals } = voice;
  const message =
    messages[key] ??
    messages[`${key}_${plurals.select(Number(values.count))}`] ??
    messages[`${key}_other`] ??
    key;
  return piecesOf(message).reduce((text, piece, i) => {
    const value = i % 2 === 0 ? piece : values[piece];
    if (value === undefined) throw new RangeError(`The text "${key}" needs the value "${piece}"`);
    return text + (typeof value === 'number' ? formatNumber(value) : value);
  });
}
