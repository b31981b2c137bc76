import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    maxWorkers: '100%',
    // Tests assert values, never speed, so a slow machine gets all the time it needs.
    testTimeout: 180_000,
    coverage: { include: ['src/collision/**'], reporter: ['text'], thresholds: { 100: true } },
  },
});
