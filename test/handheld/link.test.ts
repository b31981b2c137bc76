import { afterEach, expect, test, vi } from 'vitest';
import { TRIALS } from '../../src/game/index.ts';
import { linkTo, onLink, onPaste, replayLink } from '../../src/handheld/link.ts';
import { decodeReplay, findLink } from '../../src/replay/index.ts';

const PAGE = 'https://example.org/games/miss/';

afterEach(() => vi.unstubAllGlobals());

test('a shared link keeps the folder, and drops other parameters', () => {
  const run = { stage: 'ridge', mode: 'classic', seed: 42 };
  expect(linkTo(`${PAGE}?utm=x#top`, run)).toBe(`${PAGE}?stage=ridge&mode=classic&seed=42`);
  expect(replayLink(`${PAGE}?utm=x#top`, 'TEXT')).toBe(`${PAGE}#replay=TEXT`);
});

test("a made course's link carries the course", () => {
  const options = { stage: TRIALS[0].stage, mode: 'course', course: { ...TRIALS[0].course, name: 'Mine' } };
  expect(decodeReplay(findLink(linkTo(PAGE, options)).replays[0]).options).toEqual(options);
});

test('the address is heard as a link, and a paste as text unless it goes into a field', () => {
  class Element {
    constructor(tag) {
      this.closest = (selectors) => selectors.split(', ').includes(tag);
    }
  }
  const [listeners, heard] = [{}, []];
  vi.stubGlobal('Element', Element);
  vi.stubGlobal('addEventListener', (type, listener) => Object.assign(listeners, { [type]: listener }));
  onLink((link) => heard.push(link));
  onPaste((text) => heard.push(text));
  for (const hash of ['#top', '#replay=x']) listeners.hashchange({ newURL: PAGE + hash });
  for (const tag of ['body', 'input', 'textarea']) {
    listeners.paste({ target: new Element(tag), clipboardData: { getData: () => `into ${tag}` } });
  }
  expect(heard).toEqual([{ opens: 'challenge', replays: ['x'] }, 'into body']);
});
