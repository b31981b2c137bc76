/** The messages of the present language, filled with the widest values that they can be given. */

import { textWidth } from '../../src/art/font.ts';
import english from '../../src/words/en.json' with { type: 'json' };
import { formatDay, t } from '../../src/words/index.ts';
import { LONGEST } from './fit.ts';

export const KEYS = [...new Set(Object.keys(english).map((key) => key.replace(/_(one|other)$/, '')))];

const widest = (texts) => texts.reduce((a, b) => (textWidth(b) > textWidth(a) ? b : a));

export const widestOf = (pattern) => widest(messages(pattern));

// biome-ignore format: a table
const VALUES = {
  gap: 8, level: 8, levels: 8, multiplier: 16, place: 8, wave: 88, percent: 88, speed: 50, all: 888,
  points: 888_888, score: 888_888, time: '18:88', name: LONGEST.name, names: LONGEST.name,
  fire: () => t('key.Space'),
  start: () => t('key.Enter'),
  back: () => t('key.Escape'),
  day: () => formatDay(LONGEST.day, 'short'),
  date: () => formatDay(LONGEST.day, 'month'),
  stage: () => widestOf(/^stage\./),
  trial: () => widestOf(/^trials\..*\.name/),
  par: () => widestOf(/^par\..*\.word/),
  more: () => widestOf(/^par\.(more|highest)/),
  best: () => widestOf(/^best\.(?!old).*\.word/),
  rival: () => widestOf(/^(best\..*\.yours|race\.slowed)/),
  kind: () => widestOf(/^comets\.tool\.(plain|ice|splitter|curver|pod)/),
  tool: () => widestOf(/^comets\.tool\.(stretch|repeat|mirror|turn|fit|clear)/),
  rock: () => t('ridgeEditor.both'),
};

/** Every form of the messages whose keys match. A value that is neither `given` nor listed above is a small number. */
export function messages(pattern, given = {}) {
  const keys = KEYS.filter((key) => pattern.test(key));
  if (keys.length === 0) throw new Error(`No key matches ${pattern}`);
  const get = (values, name) => (typeof values[name] === 'function' ? values[name]() : (values[name] ?? 20));
  const filled = (count) => new Proxy({ ...VALUES, ...given, count }, { get });
  return [...new Set(keys.flatMap((key) => [1, 88].map((count) => t(key, filled(count)))))];
}
