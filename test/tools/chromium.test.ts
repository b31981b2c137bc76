import { basename, dirname } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { chromiumOptions, findProgram } from '../../src/tools/chromium.ts';

afterEach(() => vi.unstubAllEnvs());

test('a program is found on PATH', () => {
  vi.stubEnv('PATH', dirname(process.execPath));
  expect(findProgram('NO_SUCH_SETTING', ['no-such-name', basename(process.execPath)])).toBe(process.execPath);
});

test('the setting comes before PATH, and a wrong one is named', () => {
  vi.stubEnv('CHROMIUM_PATH', process.execPath);
  expect(chromiumOptions().executablePath).toBe(process.execPath);
  vi.stubEnv('CHROMIUM_PATH', '/no/such/browser');
  expect(chromiumOptions).toThrow('CHROMIUM_PATH is set to "/no/such/browser"');
});

test('with no Chromium the message says what to do', () => {
  vi.stubEnv('PATH', '');
  vi.stubEnv('CHROMIUM_PATH', '');
  expect(chromiumOptions).toThrow('Install it, or set CHROMIUM_PATH');
});
