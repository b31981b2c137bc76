import { afterEach, expect, test, vi } from 'vitest';
import { createInstaller } from '../../src/handheld/install.ts';

afterEach(() => vi.unstubAllGlobals());

function openIn({ asApp = false, ...browser } = {}) {
  const page = new EventTarget();
  const persist = vi.fn(async () => true);
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('matchMedia', () => ({ matches: asApp }));
  vi.stubGlobal('navigator', { userAgent: 'Android', maxTouchPoints: 5, storage: { persist }, ...browser });
  const send = (type, fields = {}) => page.dispatchEvent(Object.assign(new Event(type), fields));
  return { installer: createInstaller(), persist, send };
}

test("Install is offered from when the browser allows it until the browser's dialog has opened", async () => {
  const { installer, send } = openIn();
  const prompt = vi.fn(async () => {});
  expect(installer.offer()).toBeUndefined();
  send('beforeinstallprompt', { prompt });
  expect(installer.offer()).toBe('prompt');
  await installer.prompt();
  await installer.prompt();
  expect(prompt).toHaveBeenCalledOnce();
  expect(installer.offer()).toBeUndefined();
});

test('the offer stands when the browser refuses to open its dialog', async () => {
  const { installer, send } = openIn();
  send('beforeinstallprompt', { prompt: () => Promise.reject(new Error('Needs a user gesture')) });
  await installer.prompt();
  expect(installer.offer()).toBe('prompt');
});

test.each([
  ['an iPhone', { userAgent: 'iPhone' }, 'ios'],
  ['an iPad', { userAgent: 'Macintosh' }, 'ios'],
  ['a Mac', { userAgent: 'Macintosh', maxTouchPoints: 0 }, undefined],
  ["an iPhone's home screen", { userAgent: 'iPhone', standalone: true }, undefined],
])('the offer suits %s', (_name, browser, offer) => {
  expect(openIn(browser).installer.offer()).toBe(offer);
});

test('persistent storage is asked for once installed, and not before', () => {
  const { persist, send } = openIn();
  expect(persist).not.toHaveBeenCalled();
  send('appinstalled');
  expect(persist).toHaveBeenCalledOnce();
  expect(openIn({ asApp: true }).persist).toHaveBeenCalledOnce();
});

test('an installed app starts in a browser that has no persistent storage', () => {
  expect(openIn({ asApp: true, storage: undefined }).installer.offer()).toBeUndefined();
});
