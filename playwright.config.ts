import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './src/tools/chromium.ts';

const port = Number(process.env.TEST_PORT ?? 4173);

export default defineConfig({
  testDir: 'test/browser',
  projects: [
    { name: 'chromium', testMatch: '*.spec.ts', testIgnore: ['other-browsers.spec.ts', 'package.spec.ts'] },
    // Needs Firefox and WebKit.
    { name: 'other-browsers', testMatch: 'other-browsers.spec.ts' },
    // Needs git and the npm registry.
    { name: 'package', testMatch: 'package.spec.ts' },
  ],
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { baseURL: `http://localhost:${port}/`, launchOptions: chromiumOptions(), serviceWorkers: 'block' },
  webServer: {
    command: `vite preview --port ${port} --strictPort`,
    port,
    // Killed outright, Vite leaves its lock behind, and a run straight after this one cannot start.
    gracefulShutdown: { signal: 'SIGTERM', timeout: 5000 },
  },
});
