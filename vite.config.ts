/** Builds the game as a static site that works from any folder, on a slim Phaser. */

import { defineConfig, type Plugin } from 'vite';
import { classicScripts } from './src/tools/classic-scripts.ts';
import { linkPreview } from './src/tools/link-preview.ts';
import { offlineApp } from './src/tools/offline-app.ts';
import { slimPhaser } from './src/tools/slim-phaser.ts';

/** `handheld/boot.ts` turns older ones away, and index.html names these. */
const OLDEST_BROWSERS = ['chrome110', 'edge110', 'firefox115', 'safari16.4', 'ios16.4'];

/** Node imports a language only `with` its type. Vite's server sends it as a script, which a browser then refuses. */
const languagesAsScripts: Plugin = {
  name: 'languages-as-scripts',
  apply: 'serve',
  enforce: 'pre',
  transform: {
    filter: { id: /words\/languages\.ts$/ },
    handler: (code) => code.replaceAll(", { with: { type: 'json' } }", ''),
  },
};

export default defineConfig({
  base: './',
  plugins: [
    slimPhaser(),
    classicScripts(),
    languagesAsScripts,
    linkPreview(process.env.SITE_URL),
    offlineApp(),
  ],
  // The budget is on gzipped size, and `npm run size` checks it.
  build: { target: OLDEST_BROWSERS, chunkSizeWarningLimit: 1000 },
});
