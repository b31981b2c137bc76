/**
 * All that the game says. A language is one file in i18next's JSON format: `{{name}}` stands for a value, and keys
 * that end in `_one` and `_other` are the forms that `count` chooses between. Plurals, numbers and dates are `Intl`'s.
 */

import general from './en.json' with { type: 'json' };
import device from './en-device.json' with { type: 'json' };
import links from './en-links.json' with { type: 'json' };
import rules from './en-rules.json' with { type: 'json' };
import views from './en-views.json' with { type: 'json' };

const english = { ...general, ...device, ...links, ...rules, ...views };

const LOCALE = 'en-GB';
const MESSAGES: Readonly<Record<string, string>> = english;

type WithoutPlural<Name> = Name extends `${infer Stem}_${Intl.LDMLPluralRule}` ? Stem : Name;
export type Key = WithoutPlural<keyof typeof english>;

const numbers = new Intl.NumberFormat(LOCALE);
const plurals = new Intl.PluralRules(LOCALE);

/** 1234567 as "1,234,567". */
export function formatNumber(value: number): string {
  return numbers.format(value);
}

/** The text for `key`. A number is written as `formatNumber` does, so pass a seed as a string. */
export function t(key: Key, values: Readonly<Record<string, string | number>> = {}): string {
  const { count } = values;
  const message = MESSAGES[key] ?? MESSAGES[`${key}_${plurals.select(Number(count))}`] ?? key;
  return message.replace(/\{\{(\w+)\}\}/g, (_, name: string) => {
    const value = values[name];
    if (value === undefined) throw new RangeError(`The text "${key}" needs the value "${name}"`);
    return typeof value === 'number' ? formatNumber(value) : value;
  });
}
