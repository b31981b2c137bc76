/**
 * All that the game says. A language is one file in i18next's JSON format: `{{name}}` stands for a value, and keys
 * that end in `_one` and `_other` are the forms that `count` chooses between. Plurals, numbers and dates are `Intl`'s.
 */

import { baked } from '../art/baked.ts';
import general from './en.json' with { type: 'json' };
import clip from './en-clip.json' with { type: 'json' };
import comets from './en-comets-editor.json' with { type: 'json' };
import debrief from './en-debrief.json' with { type: 'json' };
import ridge from './en-ridge-editor.json' with { type: 'json' };
import workshop from './en-workshop.json' with { type: 'json' };

const english = { ...general, ...clip, ...comets, ...debrief, ...ridge, ...workshop };

const LOCALE = 'en-GB';
const MESSAGES: Readonly<Record<string, string>> = english;

type WithoutPlural<Name> = Name extends `${infer Stem}_${Intl.LDMLPluralRule}` ? Stem : Name;
export type Key = WithoutPlural<keyof typeof english>;

const numbers = new Intl.NumberFormat(LOCALE);
const plurals = new Intl.PluralRules(LOCALE);

/** `Intl` is slow, and a HUD asks for the same few numbers in every frame. */
const formatCount = baked(numbers.format);

/** 1234567 as "1,234,567". */
export function formatNumber(value: number): string {
  return Number.isInteger(value) && value > 0 && value < 1000 ? formatCount(value) : numbers.format(value);
}

const lists = new Intl.ListFormat(LOCALE, { type: 'unit', style: 'short' });

/** "a, b, c". */
export function formatList(items: readonly string[]): string {
  return lists.format(items);
}

const DAY_STYLES = {
  weekday: { weekday: 'short' },
  month: { day: 'numeric', month: 'long' },
  short: { day: 'numeric', month: 'short' },
  year: { day: 'numeric', month: 'short', year: 'numeric' },
} as const;

/** A day such as "2030-01-31" as "Thu", "31 January", "31 Jan" or "31 Jan 2030". */
export function formatDay(day: string, style: keyof typeof DAY_STYLES): string {
  return new Date(day).toLocaleDateString(LOCALE, { ...DAY_STYLES[style], timeZone: 'UTC' });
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
  const { count } = values;
  const message = MESSAGES[key] ?? MESSAGES[`${key}_${plurals.select(Number(count))}`] ?? key;
  return piecesOf(message).reduce((text, piece, i) => {
    const value = i % 2 === 0 ? piece : values[piece];
    if (value === undefined) throw new RangeError(`The text "${key}" needs the value "${piece}"`);
    return text + (typeof value === 'number' ? formatNumber(value) : value);
  });
}
