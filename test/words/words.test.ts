import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GLYPHS } from '../../src/art/font.ts';
import english from '../../src/words/en.json' with { type: 'json' };
import { formatList, setLanguage } from '../../src/words/index.ts';
import { LANGUAGE_CODES, LANGUAGES, languageAmong } from '../../src/words/languages.ts';
import { KEYS } from '../support/messages.ts';

/** Each message's values, and its ●, which stands for the Fire button. */
const valuesOf = (messages) =>
  Object.entries(messages).map(([key, message]) =>
    [key, ...new Set(message.match(/\{\{.*?\}\}|●/g)?.sort())].join(' '),
  );

describe.each(LANGUAGE_CODES)('%s', async (code) => {
  const { default: messages } = await LANGUAGES[code].load();

  test("has English's keys, each with the same values", () => {
    expect(valuesOf(messages).sort()).toEqual(valuesOf(english).sort());
  });

  test('joins a list with commas alone', async ({ onTestFinished }) => {
    onTestFinished(() => setLanguage('en'));
    await setLanguage(code);
    expect(formatList(['a', 'b', 'c'])).toBe('a, b, c');
  });

  test('has no empty message', () => {
    expect(Object.keys(messages).filter((key) => !messages[key].trim())).toEqual([]);
  });

  test('needs no letter that the font lacks, also in capitals', () => {
    const text =
      Object.values(messages)
        .join('')
        .replace(/\{\{\w+\}\}/g, '') + LANGUAGES[code].name;
    expect([...new Set(text + text.toUpperCase())].filter((letter) => !GLYPHS.has(letter))).toEqual([]);
  });
});

/** A key is used if the source spells it out, or has a template that makes it from words that the source has. */
function unusedAmong(keys) {
  const source = readdirSync('src', { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(`src/${name}`, 'utf8'))
    .join('\n');
  const words = new Set(source.match(/\w+/g));
  const spelled = new Set(source.match(/(?<=')\w+\.[\w.-]+(?=')/g));
  const templates = source
    .match(/(?<=`)\w+\.[\w.-]*\$\{[^`]*(?=`)/g)
    .map((text) => new RegExp(`^${text.replaceAll('.', '\\.').replace(/\$\{.*?\}/g, '([^.]+)')}$`));
  const isMadeBy = (template, key) =>
    key
      .match(template)
      ?.slice(1)
      .join(' ')
      .match(/\w+/g)
      .every((word) => words.has(word));
  // Here the template begins with its value.
  templates.push(/^(?:verdict|answer)\.(\w+)$/);
  return keys.filter((key) => !spelled.has(key) && !templates.some((template) => isMadeBy(template, key)));
}

test('no key is unused', () => {
  const madeUp = ['title.nowhere', 'medal.xyzzy.name'];
  expect(unusedAmong([...KEYS, ...madeUp])).toEqual(madeUp);
});

test.each([
  [['pt-PT', 'en'], 'pt'],
  [['ja', 'DE-at', 'fr'], 'de'],
  [['ja'], 'en'],
  [[], 'en'],
])('a browser that wants %j gets %s', (wanted, code) => {
  expect(languageAmong(wanted)).toBe(code);
});
