import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const FILES = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/${name.replaceAll('\\', '/')}`);

/** Long games, the command and other slow checks, which `npm run test:long` runs and `npm test` leaves out. */
const isLong = (file: string): boolean => file.endsWith('.long.test.ts');

/** A file that mocks or stubs gets a worker of its own. The rest share them, and so load and warm up the game once. */
const needsIsolation = (file: string): boolean => /\bvi\./.test(readFileSync(file, 'utf8'));

export default defineConfig(({ mode }) => ({
  test: {
    projects: [false, true].map((isolate) => ({
      extends: true,
      test: {
        name: isolate ? 'isolated' : 'shared',
        include: FILES.filter(
          (file) => isLong(file) === (mode === 'long') && needsIsolation(file) === isolate,
        ),
        isolate,
      },
    })),
    setupFiles: ['test/support/english.ts'],
    maxWorkers: '100%',
    // Tests assert values, never speed, so a slow machine gets all the time it needs.
    testTimeout: 180_000,
    coverage: { include: ['src/collision/**'], reporter: ['text'], thresholds: { 100: true } },
  },
}));
