import { expect, test } from 'vitest';
import { linkAt } from '../../src/app/kept-link.ts';
import { TRIALS } from '../../src/game/index.ts';

const HOME = 'https://example.com/';
const KEY = 'near-miss-link';

function tabWith(...entries) {
  const items = new Map(entries);
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  return { items, open: (address) => linkAt(address, () => storage) };
}

test('a link to an unknown trial is refused once, and kept in silence until it can be read', () => {
  const { items, open } = tabWith();
  expect(open(`${HOME}?trial=from-the-future`).problem).toMatchObject({ parameter: 'trial' });
  expect(open(HOME)).toEqual({ opens: 'title' });
  expect(items.get(KEY)).toBe(`${HOME}?trial=from-the-future`);
});

test('a kept link that an update has made readable is followed once', () => {
  const { open } = tabWith([KEY, `${HOME}?trial=${TRIALS[0].id}`]);
  expect([open(HOME), open(HOME)]).toMatchObject([{ trial: TRIALS[0].id }, { opens: 'title' }]);
});

test('a new link takes the place of a kept one, and a damaged replay is not kept', () => {
  const { items, open } = tabWith([KEY, `${HOME}?trial=${TRIALS[0].id}`]);
  expect(open(`${HOME}#replay=nonsense`).opens).toBe('challenge');
  expect(items.size).toBe(0);
});

test('with storage blocked, the link is still followed', () => {
  const blocked = () => {
    throw new Error('blocked');
  };
  expect(linkAt(`${HOME}?stage=ridge`, blocked).opens).toBe('run');
});
