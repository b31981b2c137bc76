import { configDefaults, defineConfig } from 'vitest/config';

/** The bots' long games, which `npm run test:long` runs and `npm test` leaves out. */
const LONG = 'test/**/*.long.test.ts';

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'long' ? LONG : 'test/**/*.test.ts'],
    exclude: mode === 'long' ? configDefaults.exclude : [...configDefaults.exclude, LONG],
    setupFiles: ['test/support/english.ts'],
    maxWorkers: '100%',
    // Tests assert values, never speed, so a slow machine gets all the time it needs.
    testTimeout: 180_000,
    coverage: { include: ['src/collision/**'], reporter: ['text'], thresholds: { 100: true } },
  },
}));
